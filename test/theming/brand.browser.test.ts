import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe';
import { useBrowser } from '../support/browser';
import { styleOf, setStyles } from '../support/looks';
import { part } from '../support/play';
import { openScreen, openEmptyPage, show } from '../support/screens';

const kit = useBrowser();

test('parts reach the timer’s track and the rule above the analysis, and the key follows the grid', async () => {
  const css = `
    mathmatic-race::part(timer-track) { color: rgb(1, 0, 0) }
    mathmatic-race::part(analysis) { border-color: rgb(2, 0, 0) }
    mathmatic-race::part(fact missed) { background: rgb(3, 0, 0) }`;
  const page = await openScreen(kit, 'mathmatic-race: calm', { css });
  expect(await styleOf(part(page, 'timer-track'), 'stroke')).toBe('rgb(1, 0, 0)');
  await show(page, 'mathmatic-race: details');
  expect(await styleOf(part(page, 'analysis'), 'border-top')).toBe('1px solid rgb(2, 0, 0)');
  expect(await styleOf(part(page, 'legend').locator('[part~=missed]'), 'background-color')).toBe('rgb(3, 0, 0)');
});

/** The code blocks under a heading of the theming page. */
function recipe(heading) {
  const [section] = readFileSync('docs/page-authors/theming.md', 'utf8').split(`### ${heading}\n`)[1].split('\n#');
  return Object.fromEntries([...section.matchAll(/```(\w+)\n([^]*?)```/g)].map(([, kind, code]) => [kind, code]));
}

test('under the dark-brand recipe on a light page, text is legible and only the chosen radio is filled', async () => {
  const page = await openEmptyPage(kit, { css: recipe('A dark brand').css });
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
  await setStyles(page, recipe('A logo').css);
  const logo = await part(page, 'title').evaluate(title => {
    const { backgroundImage, width } = getComputedStyle(title, '::before');
    return [backgroundImage.includes('logo.svg'), parseFloat(width) > 24];
  });
  expect([logo, await part(page, 'keypad').boundingBox()]).toEqual([[true, true], keys]);
});
