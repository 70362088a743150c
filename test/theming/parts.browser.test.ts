import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';
import { elementsOf } from '../../scripts/check/surface/tables.js';
import { useBrowser } from '../support/browser';
import { wear } from '../support/looks';
import { openStage, screensOf, show, WALK } from '../support/screens';

const kit = useBrowser();
const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));

const namesOf = ({ name, states }) => [name, ...states.map(state => `${name} ${state}`)];
const documented = tag =>
  elementsOf(manifest)
    .find(element => element.tagName === tag)
    .cssParts.flatMap(namesOf);

/** The parts on show that the page can style, as `name` and `name state`. */
async function partsInReach(page, tag) {
  const own = await page.locator('[part]').evaluateAll(elements => elements.map(element => [...element.part]));
  const all = [...new Set(own.flatMap(([name, ...states]) => namesOf({ name, states })))];
  // A custom property that is registered not to inherit marks exactly the elements that a rule reaches.
  const rules = all.map(
    (names, i) => `@property --hit-${i} { syntax: '*'; inherits: false } ${tag}::part(${names}) { --hit-${i}: yes }`,
  );
  await wear(page, rules.join('\n'));
  const reached = await page
    .locator('[part]')
    .evaluateAll(
      (elements, names) =>
        names.filter((_, i) => elements.some(element => getComputedStyle(element).getPropertyValue(`--hit-${i}`))),
      all,
    );
  return { reached, missed: all.filter(names => !reached.includes(names)) };
}

/** What is on show with no part: a box or control without its own, or text with none nearer than the frame. */
function unnamedPieces(page, tag) {
  return page.locator(`${tag} *`).evaluateAll(elements => {
    const paints = element => {
      const style = getComputedStyle(element);
      const bordered = ['Top', 'Right', 'Bottom', 'Left'].some(side => parseFloat(style[`border${side}Width`]) > 0);
      return bordered || style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.backgroundImage !== 'none';
    };
    const holdsText = element => [...element.childNodes].some(node => node instanceof Text && node.data.trim());
    const named = element => element.closest('[part]:not([part="frame"])');
    return elements
      .filter(element => element.checkVisibility() && element.getBoundingClientRect().width > 1 && !element.part.length)
      .filter(element => paints(element) || ((holdsText(element) || element instanceof SVGElement) && !named(element)))
      .map(element => `<${element.localName}> in ${element.closest('[part]')?.part}`);
  });
}

// One game's record has one player, and the trick asks no facts, so these forwarded parts never appear there.
const NEVER_IN_A_GAME = /^(players|player-cell|section players-section)/;
const ONLY_WITH_FACTS = /^(subheading|facts?|axis|legend|swatch|section|to-practise|chip|pace|bar)\b/;
const NEVER_SHOWN = {
  'math-game': [NEVER_IN_A_GAME, /^axis/],
  'math-quiz': [NEVER_IN_A_GAME],
  'mathmatic-race': [NEVER_IN_A_GAME],
  'mystery-number': [NEVER_IN_A_GAME, ONLY_WITH_FACTS, /^feedback correct/],
  'session-analysis': [],
};

test.for(TAGS)('%s shows just its documented parts, and every piece has one', WALK, async tag => {
  const seen = new Set();
  const page = await openStage(kit);
  for (const screen of screensOf(tag)) {
    await show(page, screen);
    const { reached, missed } = await partsInReach(page, tag);
    for (const names of reached) seen.add(names);
    expect.soft(missed, `out of the page's reach in ${screen}`).toEqual([]);
    expect.soft([...new Set(await unnamedPieces(page, tag))], `without a part in ${screen}`).toEqual([]);
  }
  const expected = documented(tag).filter(names => !NEVER_SHOWN[tag].some(pattern => pattern.test(names)));
  expect([...seen].sort()).toEqual(expected.sort());
});

test.for(TAGS.filter(tag => tag !== 'session-analysis'))("%s forwards the analysis's parts and states", async tag => {
  const page = await kit.open(`<${tag}></${tag}>`);
  await page.locator(tag).evaluate(game => game.start().then(() => game.end()));
  const forwarded = await page.locator('session-analysis').getAttribute('exportparts');
  const own = documented('session-analysis').flatMap(names => names.split(' '));
  // The game has a frame and an error of its own, and its analysis is never empty.
  const wanted = own.filter(name => !['frame', 'error', 'empty'].includes(name));
  expect(new Set(forwarded.split(','))).toEqual(new Set(wanted));
});
