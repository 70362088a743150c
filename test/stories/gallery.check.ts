// Uses the gallery of the built Storybook as a designer does.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PARTS, partsOf, PROPERTIES } from '../../scripts/parts.js';
import { TAGS } from '../../scripts/project.js';
import { pageHtml } from '../support/browser';
import { styleOf, THEMES } from '../support/looks';
import { buttonNamed, part } from '../support/play';
import { screensOf } from '../support/screens';
import { useStorybook } from '../support/storybook';

const kit = useStorybook();

const GALLERY = 'iframe.html?id=gallery--gallery&globals=a11y.manual:!true';
const WELCOME = 'math-quiz: welcome';
const MASCOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>';

const settled = page => page.locator('[data-settled=true]').waitFor();
const field = (page, label) => page.getByLabel(label, { exact: true });
const tile = (page, name) => page.frameLocator(`[data-screen="${name}"] .ready iframe`);
const warnings = page => page.locator('.warnings li').allInnerTexts();

async function fill(page, label, text) {
  await field(page, label).fill(text);
  await settled(page);
}

async function openAt(search) {
  const page = await kit.open(GALLERY);
  await fill(page, 'Find a screen', search);
  return page;
}

/** Runs in the page: notes the parts of each tile as it becomes ready, and how many frames there have been at once. */
function watchTiles() {
  window.seen = { parts: {}, mostFrames: 0, blurs: 0 };
  const partsIn = root =>
    [...root.querySelectorAll('*')].flatMap(each => [
      ...(each.part.length > 0 ? [[...each.part]] : []),
      ...(each.shadowRoot ? partsIn(each.shadowRoot) : []),
    ]);
  const note = () => {
    for (const frame of document.querySelectorAll('figure .ready iframe'))
      window.seen.parts[frame.title] ??= partsIn(frame.contentDocument);
    window.seen.mostFrames = Math.max(window.seen.mostFrames, window.length);
  };
  new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['class'] });
  note();
  document.querySelector('#css').focus();
  document.querySelector('#css').addEventListener('blur', () => window.seen.blurs++);
}

test('the gallery reaches every screen, part and state, and no tile disturbs the page', async () => {
  const page = await kit.open(GALLERY);
  await settled(page);
  await page.evaluate(watchTiles);
  await buttonNamed(page, 'Check every screen').dispatchEvent('click');
  await buttonNamed(page, 'Stop checking').waitFor();
  await buttonNamed(page, 'Check every screen').waitFor({ timeout: 280_000 });

  expect(await page.locator('[data-state=failed]').allInnerTexts()).toEqual([]);
  const { parts, mostFrames, blurs } = await page.evaluate(() => window.seen);
  expect(Object.keys(parts).sort()).toEqual(TAGS.flatMap(screensOf).sort());
  const missing = (documented, screens) => {
    const shown = screens.flatMap(screen => parts[screen]);
    return documented
      .flatMap(({ name, states }) => [[name], ...states.map(state => [name, state])])
      .filter(wanted => !shown.some(names => wanted.every(name => names.includes(name))));
  };
  // `analysis` is the name under which a game passes on its analysis's `frame`.
  const ownParts = PARTS.filter(({ name }) => name !== 'analysis');
  expect.soft(missing(ownParts, Object.keys(parts))).toEqual([]);
  for (const tag of TAGS) {
    const frames = partsOf(tag).filter(({ name }) => name === 'frame');
    expect.soft(missing(frames, screensOf(tag)), tag).toEqual([]);
  }

  expect.soft(await warnings(page), 'the default look has enough contrast').toEqual([]);
  expect(mostFrames).toBeLessThan(35);
  expect(blurs).toBe(0);
  expect(await page.locator('.tiles').evaluate(box => box.scrollTop)).toBe(0);
  expect(await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))).toEqual([]);
  const databases = await page.evaluate(() => indexedDB.databases());
  expect(databases.filter(({ name }) => !name.startsWith('gallery-tile'))).toEqual([]);
});

test('a brand is downloaded, works on a plain page, is pasted back, reaches the stories and is cleared', async () => {
  const page = await openAt(WELCOME);
  expect(await page.locator('.property label').allTextContents()).toEqual(PROPERTIES.map(({ name }) => name));
  await buttonNamed(page, 'corporate').click();
  expect(await field(page, 'Your CSS').inputValue()).toBe(THEMES.corporate);
  const css = `${THEMES.corporate}math-quiz::part(start) { border-radius: 3px }`;
  await field(page, 'Your CSS').fill(css);
  await field(page, '--math-accent').fill('#006400');
  await field(page, 'welcome slot').fill('Hello from <b>Oak</b><img src="data:," onerror="top.hasRun = true">');
  const file = { name: 'owl.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(MASCOT) };
  await field(page, 'Pick an image for character').setInputFiles(file);

  const expectBrand = async scope => {
    await expect.poll(() => styleOf(part(scope, 'start'), 'background-color')).toBe('rgb(0, 100, 0)');
    expect(await styleOf(part(scope, 'start'), 'border-radius')).toBe('3px');
  };
  const expectSlots = async scope => {
    await scope.locator('img[slot=character]').waitFor();
    await scope.getByText('Hello from Oak').waitFor();
  };
  await expectSlots(tile(page, WELCOME));
  await expectBrand(tile(page, WELCOME));
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonNamed(page, 'Download theme.css').click(),
  ]);
  const theme = readFileSync(await download.path(), 'utf8');
  const other = await page.context().newPage();
  const link = `<link rel="stylesheet" href="${kit.server.put('/theme.css', theme)}">`;
  await other.goto(kit.server.put('/plain.html', pageHtml(`${link}<math-quiz></math-quiz>`)));
  await expectBrand(other);

  await other.goto(`${kit.server.origin}/storybook-static/index.html?path=/story/elements-math-quiz--welcome`);
  const story = other.frameLocator('#storybook-preview-iframe');
  await expectBrand(story);
  await expectSlots(story);

  await page.reload();
  expect(await field(page, '--math-accent').inputValue()).toBe('#006400');
  await buttonNamed(page, 'Clear brand').click();
  await story.locator('[slot=character]').waitFor({ state: 'detached' });
  expect(await styleOf(part(story, 'start'), 'border-radius')).not.toBe('3px');

  await field(page, 'Your CSS').fill(theme);
  expect(await field(page, '--math-accent').inputValue()).toBe('#006400');
  expect(await field(page, 'Your CSS').inputValue()).toBe(css);
  await expectBrand(story);
  await buttonNamed(other, 'Clear brand').click();
  await expect.poll(() => field(page, 'Your CSS').inputValue()).toBe('');
});

test('faint colours and mistakes are reported, and pasted CSS leaves the controls alone', async () => {
  const page = await openAt(WELCOME);
  await fill(page, '--math-text', 'light-dark(#000, color-mix(in oklab, #000 90%, #fff))');
  expect(await warnings(page)).toEqual([]);
  await field(page, 'Dark').check();
  await expect.poll(() => warnings(page)).toContainEqual(expect.stringMatching(/^--math-text on --math-surface 1\.\d/));
  await fill(page, '--math-text', '');
  await fill(
    page,
    'Your CSS',
    'math-quiz::part(start) { color: #777; background: #fff; font-size: 16px; font-weight: 400 }',
  );
  expect(await warnings(page)).toEqual(['math-quiz::part(start) 4.4:1, needs 4.5:1']);

  for (const [css, message] of [
    ['a {\n  color: red', 'Line 1: This { is never closed with }.'],
    [':root {\n  --math-acent: red }', 'Line 2: The elements have no property --math-acent.'],
    [':root { --math-depth: 4 }', 'Line 1: --math-depth takes a length, such as 8px, and not “4”.'],
    ['a { colour: red }', 'Line 1: This browser has no property colour.'],
    ['a { color: red\n  margin: 0 }', 'Line 1: A semicolon is missing after the value of color.'],
    ['math-quiz::part(strat) {}', 'Line 1: <math-quiz> has no part or state “strat”.'],
    ['math-quiz:part(start) {}', 'Line 1: “math-quiz:part(start)” is not a selector, so its rule is ignored.'],
    ['<style>a {}</style>', 'Line 1: This is HTML. Paste only CSS, with no <style> tag.'],
    ...Object.values(THEMES).map(theme => [theme, '']),
    ['*, .gallery { display: none !important }', ''],
  ]) {
    await fill(page, 'Your CSS', css);
    expect.soft(await page.locator('#css-faults').innerText()).toBe(message);
  }
  await buttonNamed(page, 'Clear brand').click();
  await part(tile(page, WELCOME), 'start').waitFor();

  await field(page, 'Pick an image for character').setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: Buffer.from('no'),
  });
  await page.getByText('a.png is not a picture.').waitFor();
});

test('a colour that is left out shows what it follows', async () => {
  const page = await openAt(WELCOME);
  const shown = () =>
    Promise.all(['reward', 'on-reward', 'add'].map(name => field(page, `--math-${name}`).getAttribute('placeholder')));
  await expect.poll(shown).toEqual(['#ffc530', '#2d1e3e', '#135cc4']);
  await fill(page, '--math-accent', '#004433');
  await expect.poll(shown).toEqual(['#004433', '#ffffff', '#004433']);
});

test('a part is named and copied, and a screen is resized, played and replayed', async () => {
  const name = 'math-game: after a miss';
  const page = await openAt(name);
  const game = tile(page, name);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await field(page, '100%').check();
  await part(game, 'feedback').hover();
  await expect.poll(() => page.locator('.selector').innerText()).toBe('math-game::part(feedback wrong)');
  expect(await page.locator('.chip').allInnerTexts()).toContain('feedback correct');
  await part(game, 'end').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('math-game::part(end)');
  await buttonNamed(page, 'Add a rule').click();
  await page.keyboard.type('order: 0');
  expect(await field(page, 'Your CSS').inputValue()).toBe('math-game::part(end) {\n  order: 0\n}\n');

  for (const [size, width] of [
    ['320 px', 320],
    ['Full screen', 1366],
    ['500 px', 500],
  ]) {
    await field(page, size).check();
    await expect.poll(() => part(game, 'frame').evaluate(frame => frame.offsetWidth)).toBe(width);
  }

  await field(page, 'Plays').check();
  await part(game, 'end').click();
  await part(game, 'again').waitFor();
  await buttonNamed(page, `Replay ${name}`).click();
  await part(game, 'end').waitFor();
});
