import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PARTS, PROPERTIES } from '../../scripts/parts.js';
import { useBrowser } from '../support/browser';
import { isDark } from '../support/colour';
import { styleOf, THEMES, setStyles } from '../support/looks';
import { part } from '../support/play';
import { openScreen } from '../support/screens';

const kit = useBrowser();

const NAMES = PROPERTIES.map(property => property.name);
const propertiesIn = text => [...new Set(text.match(/--math-[a-z-]+/g))];
const RESULTS = [
  'math-game: result',
  'math-game: details',
  'mathmatic-race: details',
  'mystery-number: result',
  'session-analysis: many players',
];

/** How every part on a page is painted and spaced. */
const paintOf = page =>
  page.locator('[part]').evaluateAll(elements =>
    elements.map(element => {
      const { color, backgroundColor, borderColor, borderRadius, fontFamily, gap, padding } = getComputedStyle(element);
      return [element.part, color, backgroundColor, borderColor, borderRadius, fontFamily, gap, padding].join('; ');
    }),
  );

test('the script uses just the documented properties', () => {
  expect(propertiesIn(readFileSync('dist/math-game-elements.js', 'utf8')).sort()).toEqual([...NAMES].sort());
});

const BRAND = `
  --math-accent: rgb(1, 0, 0); --math-on-accent: rgb(2, 0, 0); --math-surface: rgb(3, 0, 0); --math-text: rgb(4, 0, 0);
  --math-muted: rgb(5, 0, 0); --math-correct: rgb(6, 0, 0); --math-wrong: rgb(7, 0, 0);
  --math-font: Brand; --math-radius: 3px; --math-space: 5px;`;

const EFFECTS = [
  ['title', 'color', 'rgb(1, 0, 0)'],
  ['heading', 'color', 'rgb(1, 0, 0)'],
  ['again', 'color', 'rgb(2, 0, 0)'],
  ['frame', 'background-color', 'rgb(3, 0, 0)'],
  ['line', 'color', 'rgb(4, 0, 0)'],
  ['unasked', 'color', 'rgb(5, 0, 0)'],
  ['fluent', 'color', 'rgb(6, 0, 0)'],
  ['missed', 'background-color', 'rgb(7, 0, 0)'],
  ['prompt', 'font-family', 'Brand'],
  ['line', 'font-family', 'Brand'],
  ['download', 'border-radius', '3px'],
  ['details', 'border-radius', '3px'],
  ['frame', 'padding-top', '8px'],
];

test.for(RESULTS)('properties on any ancestor reach the element and its analysis: %s', async name => {
  const page = await openScreen(kit, name);
  const counts = await Promise.all(EFFECTS.map(([piece]) => part(page, piece).count()));
  const effects = EFFECTS.filter((_, i) => counts[i] > 0);
  expect(effects.length).toBeGreaterThanOrEqual(9);
  for (const ancestor of [':root', 'main', 'main > *']) {
    await setStyles(page, `${ancestor} { ${BRAND} }`);
    for (const [piece, property, value] of effects)
      expect.soft(await styleOf(part(page, piece), property), `${property} of ${piece} from ${ancestor}`).toBe(value);
  }
});

test.for(['light', 'dark'])('the documented defaults are the real ones on a %s page', async scheme => {
  const page = await openScreen(kit, 'math-game: result', { css: `:root { color-scheme: ${scheme} }` });
  const untouched = await paintOf(page);
  const defaults = PROPERTIES.filter(property => property.default).map(
    ({ name, default: value }) => `${name}: ${value}`,
  );
  await setStyles(page, `:root { ${defaults.join(';')} }`);
  expect(await paintOf(page)).toEqual(untouched);
});

test.for([
  ['normal', 'dark', 'light'],
  ['light dark', 'light', 'light'],
  ['light dark', 'dark', 'dark'],
  ['dark', 'light', 'dark'],
])("with the page's color-scheme %s and a %s system, the surface is %s", async ([scheme, colorScheme, surface]) => {
  const css = `main { color-scheme: ${scheme} }`;
  const page = await openScreen(kit, 'math-game: result', { css, colorScheme });
  expect(isDark(await styleOf(part(page, 'frame'), 'background-color'))).toBe(surface === 'dark');
  expect(await styleOf(part(page, 'line'), 'color')).toBe(await styleOf(part(page, 'prompt'), 'color'));
});

test.for(Object.entries(THEMES))('the %s theme uses only documented parts and properties', async ([, css]) => {
  const page = await kit.open('');
  await setStyles(page, css);
  const rules = await page.evaluate(() => {
    const flatten = rule => (rule.selectorText ? [rule] : [...rule.cssRules].flatMap(flatten));
    return flatten(document.adoptedStyleSheets[0]).map(rule => [rule.selectorText, [...rule.style]]);
  });
  // A selector that the browser cannot read would drop its rule without a word.
  expect(rules).toHaveLength(css.match(/^(?!@).*\{$/gm).length);
  for (const [selectors, properties] of rules) {
    if (selectors === ':root') expect(NAMES).toEqual(expect.arrayContaining(properties));
    else for (const selector of selectors.split(/,(?![^(]*\))/)) expectDocumented(selector.trim());
  }
  expect(NAMES).toEqual(expect.arrayContaining(propertiesIn(css)));
  expect(css).not.toMatch(/url\(|@import|--_/);
});

function expectDocumented(selector) {
  const [, tags, names] = /^(?::is\()?([a-z, -]+)\)?::part\(([a-z -]+)\)(?:::before)?$/.exec(selector) ?? [];
  const [name, ...states] = names?.split(' ') ?? [];
  const known = PARTS.find(candidate => candidate.name === name);
  expect(known, selector).toMatchObject({
    tags: expect.arrayContaining(tags?.split(', ') ?? []),
    states: expect.arrayContaining(states),
  });
}

test('a linked theme restyles the page, and each differs from the others in surface, accent, font and corners', async () => {
  const styles = [];
  for (const theme of Object.keys(THEMES)) {
    const page = await kit.open(`<link rel="stylesheet" href="/dist/themes/${theme}.css"><math-game></math-game>`);
    const ofStart = ['background-color', 'font-family', 'border-radius'].map(name =>
      styleOf(part(page, 'start'), name),
    );
    styles.push(await Promise.all([styleOf(part(page, 'frame'), 'background-color'), ...ofStart]));
  }
  expect(styles).toHaveLength(3);
  expect(new Set(styles.flat()).size).toBe(12);
});
