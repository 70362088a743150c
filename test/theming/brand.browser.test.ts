import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROPERTIES } from '../../scripts/parts.js';
import { TAGS } from '../../scripts/project.js';
import { axeViolations } from '../support/axe';
import { useBrowser } from '../support/browser';
import { styleOf, wear } from '../support/looks';
import { part } from '../support/play';
import { openScreen, openStage, screensOf, show, WALK } from '../support/screens';

const kit = useBrowser();

const COLOURS = PROPERTIES.filter(property => /#|color-mix/.test(property.default ?? '')).map(({ name }) => name);

/** A brand whose colours are all pure reds, which no default colour is. */
const brandOf = names => `:root { ${names.map((name, i) => `${name}: rgb(${200 + i}, 0, 0)`).join(';')} }`;

/** Runs in the page: each colour that is painted and is no pure red, with what has it. */
function unbranded(elements) {
  const faults = new Set();
  for (const element of elements.filter(each => each.checkVisibility())) {
    for (const pseudo of [null, '::before', '::after', ...(element.matches('dialog') ? ['::backdrop'] : [])]) {
      const style = getComputedStyle(element, pseudo);
      if (/before|after/.test(pseudo) && style.content === 'none') continue;
      const hasText = pseudo
        ? /^"[^"]/.test(style.content)
        : element.matches('input') || [...element.childNodes].some(node => node.data?.trim());
      const painted = [
        ...['background-color', 'background-image', 'box-shadow', 'text-shadow', 'scrollbar-color'],
        ...['top', 'right', 'bottom', 'left']
          .filter(side => parseFloat(style[`border-${side}-width`]))
          .map(side => `border-${side}-color`),
        ...(style.outlineStyle === 'none' ? [] : ['outline-color']),
        ...(element instanceof SVGGeometryElement ? ['fill', 'stroke'] : []),
        ...(hasText ? ['color'] : []),
      ];
      const name = `<${element.localName}>${pseudo ?? ''} in ${element.closest('[part]')?.part}`;
      if (element.matches('[type=radio]') && style.appearance !== 'none') faults.add(`${name} is the browser’s own`);
      for (const property of painted) {
        for (const [colour] of style.getPropertyValue(property).matchAll(/(rgba?|color)\([^)]*\)/g)) {
          if (!/^(rgb\(2\d\d, 0, 0\)|rgba\(0, 0, 0, 0\)|color\(srgb 0\.\d+ 0 0 )/.test(colour))
            faults.add(`${property} of ${name}: ${colour}`);
        }
      }
    }
  }
  return [...faults];
}

/** Inner parts whose colour is their own: it carries a meaning, or goes with their own fill. */
const OWN_COLOUR = ['heading', 'axis', 'fact', 'whole', 'slot', 'memory-confirm', 'close', 'given', 'asked'];

/** Runs in the page: the texts in a part that are not in its colour, unless they are in an inner part that has its own. */
function outOfReach(element, ownColour) {
  const wanted = getComputedStyle(element).color;
  const within = node =>
    [...node.children, ...(node.shadowRoot?.children ?? [])].filter(
      child => !ownColour.some(name => child.part.contains(name)),
    );
  const all = node => [node, ...within(node).flatMap(all)];
  return all(element)
    .filter(node => node.localName !== 'style' && [...node.childNodes].some(child => child.data?.trim()))
    .filter(node => getComputedStyle(node).color !== wanted || wanted !== 'rgb(0, 0, 200)')
    .map(node => `“${node.textContent}”`);
}

test.for(TAGS)(
  'on every screen of %s a brand leaves no default colour, and `color` on a part reaches its text',
  WALK,
  async tag => {
    const page = await openStage(kit);
    const released = COLOURS.filter(name => !/tint|line/.test(name));
    for (const screen of screensOf(tag)) {
      await wear(page, '');
      await show(page, screen);
      for (const names of [COLOURS, released]) {
        await wear(page, brandOf(names));
        expect.soft(await page.locator(`${tag} *`).evaluateAll(unbranded), screen).toEqual([]);
      }
      // The frame holds everything, and `--math-text` is the way to its text.
      const names = await page
        .locator('[part]:not([part="frame"])')
        .evaluateAll(parts => [...new Set(parts.map(each => each.part[0]))]);
      const faults = await page.evaluate(
        ([all, host, ownColour, check]) => {
          const partsIn = root =>
            [...root.querySelectorAll('[part]')].flatMap(each => [
              each,
              ...(each.shadowRoot ? partsIn(each.shadowRoot) : []),
            ]);
          const [sheet] = document.adoptedStyleSheets;
          return all.flatMap(name => {
            sheet.replaceSync(`${host}::part(${name}) { color: rgb(0, 0, 200) }`);
            const named = partsIn(document.querySelector(host).shadowRoot).filter(each => each.part[0] === name);
            return named
              .flatMap(each => new Function(`return ${check}`)()(each, ownColour))
              .map(text => `${name}: ${text}`);
          });
        },
        [names, tag, OWN_COLOUR, String(outOfReach)],
      );
      expect.soft(faults, screen).toEqual([]);
    }
  },
);

test('parts reach the timer’s track and the rule above the analysis, and the key follows the grid', async () => {
  const css = `
    mathmatic-race::part(timer-track) { color: rgb(1, 0, 0) }
    mathmatic-race::part(analysis) { border-color: rgb(2, 0, 0) }
    mathmatic-race::part(fact missed) { background: rgb(3, 0, 0) }`;
  const page = await openScreen(kit, 'mathmatic-race: calm', { css });
  expect(await styleOf(part(page, 'timer-track'), 'stroke')).toBe('rgb(1, 0, 0)');
  await show(page, 'mathmatic-race: lost');
  expect(await styleOf(part(page, 'analysis'), 'border-top')).toBe('1px solid rgb(2, 0, 0)');
  expect(await styleOf(part(page, 'legend').locator('[part~=missed]'), 'background-color')).toBe('rgb(3, 0, 0)');
});

/** The code blocks under a heading of the theming page. */
function recipe(heading) {
  const [section] = readFileSync('docs/page-authors/theming.md', 'utf8').split(`### ${heading}\n`)[1].split('\n#');
  return Object.fromEntries([...section.matchAll(/```(\w+)\n([^]*?)```/g)].map(([, kind, code]) => [kind, code]));
}

test('under the dark-brand recipe on a light page, text is legible and only the chosen radio is filled', async () => {
  const page = await openStage(kit, { css: recipe('A dark brand').css });
  for (const screen of ['math-game: result', 'mathmatic-race: steady', 'mathmatic-race: settings']) {
    await show(page, screen, 'size="auto"');
    expect(
      (await axeViolations(page)).filter(fault => fault.startsWith('color')),
      screen,
    ).toEqual([]);
  }
  const radios = await part(page, 'radio').evaluateAll(all =>
    all.map(radio => [radio.checked, getComputedStyle(radio).backgroundColor !== 'rgba(0, 0, 0, 0)']),
  );
  expect(radios.map(([, filled]) => filled)).toEqual(radios.map(([checked]) => checked));
});

test('the logo recipe puts a picture beside the title, and takes no height', async () => {
  kit.server.put('/logo.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', { 'content-type': 'image/svg+xml' });
  const page = await openScreen(kit, 'mathmatic-race: calm');
  const keys = await part(page, 'keypad').boundingBox();
  await wear(page, recipe('A logo').css);
  const logo = await part(page, 'title').evaluate(title => {
    const { backgroundImage, width } = getComputedStyle(title, '::before');
    return [backgroundImage.includes('logo.svg'), parseFloat(width) > 24];
  });
  expect([logo, await part(page, 'keypad').boundingBox()]).toEqual([[true, true], keys]);
});
