import { describe, expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../support/browser';
import { answerProblem, answerPuzzle, call, enter, part, press, readCards, textOf } from '../support/play';
import { GAME_TAGS, markup, playAll, ALL_GAMES } from './games';

const kit = useBrowser();

const withCss = css => ({ head: `<style>${css}</style>${SCRIPT}` });

/** The place and text style of every part of a game, on its first, second and last screens. */
async function looksOf(tag, css) {
  const page = await kit.open(`<main>${markup(tag, 'keypad="on"')}</main>`, { ...withCss(css), clock: true });
  const look = () =>
    page.locator('[part]').evaluateAll(parts => {
      const origin = parts[0].getBoundingClientRect();
      const names = `color font-size font-weight font-style line-height letter-spacing word-spacing text-transform
        text-align text-indent text-shadow white-space word-break cursor writing-mode`.split(/\s+/);
      return parts.map(element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const style = getComputedStyle(element);
        const box = width > 0 ? [x - origin.x, y - origin.y, width, height] : [];
        return [element.part.value, ...box.map(Math.round), ...names.map(name => style.getPropertyValue(name))].join(
          ' ',
        );
      });
    });
  const looks = [await look()];
  for (const method of ['start', 'end']) {
    await call(page, method);
    looks.push(await look());
  }
  return looks;
}

describe.each(GAME_TAGS)('<%s> looks the same', tag => {
  let unstyled;
  test.each([
    ['under a root font size of 62.5%', 'html { font-size: 62.5% }'],
    [
      'under aggressive inherited styles',
      `main, main * { color: lime !important; font-size: 40px !important; font-weight: 100; font-style: italic;
         line-height: 4 !important; letter-spacing: 6px; word-spacing: 20px; text-transform: uppercase;
         text-align: right; text-indent: 50px; text-shadow: 2px 2px red; white-space: pre; word-break: break-all;
         cursor: wait; text-decoration: line-through; box-sizing: content-box }
       div, p, h2, button, input, span { display: inline !important; padding: 30px !important }`,
    ],
    ['in vertical text', 'main { writing-mode: vertical-rl }'],
  ])('%s', async (_, css) => {
    unstyled ??= await looksOf(tag, '');
    expect(await looksOf(tag, css)).toEqual(unstyled);
  });
});

test('the games take the page’s font and add no style to the page', async () => {
  const page = await kit.open(`<main style="font-family: monospace">${ALL_GAMES}</main>`);
  await playAll(page);
  const fonts = await part(page, 'again').evaluateAll(all => all.map(one => getComputedStyle(one).fontFamily));
  expect(fonts).toEqual(GAME_TAGS.map(() => 'monospace'));
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
});

/** The digits and signs that can be seen in an element: as written, and as they stand from left to right. */
function signOrder(locator) {
  return locator.evaluate(element => {
    const signs = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.offsetWidth <= 1) continue;
      for (const { 0: sign, index } of node.data.matchAll(/[\p{Nd}+−×÷=→]/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        signs.push({ sign, x: range.getBoundingClientRect().x });
      }
    }
    const text = list => list.map(({ sign }) => sign).join('');
    return { written: text(signs), seen: text(signs.toSorted((a, b) => a.x - b.x)) };
  });
}

async function expectLeftToRight(locator) {
  const { written, seen } = await signOrder(locator);
  expect(written).toMatch(/\p{Nd}[+−×÷→]\p{Nd}/u);
  expect(seen).toBe(written);
}

describe.each([
  ['English', 'ltr'],
  ['a right-to-left language', 'rtl'],
])('on a right-to-left page in %s, equations run left to right', (_, direction) => {
  async function start(tag) {
    const page = await kit.open(`<main dir="rtl">${markup(tag)}</main>`);
    await page.locator(tag).evaluate((game, value) => (game.strings = { direction: value }), direction);
    await press(page, 'start');
    expect(await part(page, 'frame').evaluate(frame => getComputedStyle(frame).direction)).toBe(direction);
    return page;
  }

  test('the corrected bond', async () => {
    const page = await start('math-game');
    await answerPuzzle(page, false);
    await expectLeftToRight(part(page, 'feedback'));
  });

  test('the race’s problem, its correction and the missed fact', async () => {
    const page = await start('mathmatic-race');
    await expectLeftToRight(part(page, 'prompt'));
    await answerProblem(page, false);
    await expectLeftToRight(part(page, 'feedback'));
    await press(page, 'end');
    await expectLeftToRight(
      part(page, 'analysis')
        .getByText(/^\d+ \S \d+ = \d+$/)
        .first(),
    );
  });

  test('the trick’s working', async () => {
    const page = await start('mystery-number');
    await enter(page, (await readCards(page, 7)).result);
    await expectLeftToRight(
      part(page, 'working')
        .getByText(/^\d+ → \d+$/)
        .first(),
    );
  });
});

test('on an Arabic page with Arabic-Indic digits, equations run left to right', async () => {
  const head = `${SCRIPT}<script src="/dist/locales/ar.js"></script>`;
  const page = await kit.open(`<main dir="rtl" lang="ar-EG">${markup('mathmatic-race', 'tables="7"')}</main>`, {
    head,
  });
  await press(page, 'start');
  expect(await textOf(page, 'prompt')).toContain('٧');
  await expectLeftToRight(part(page, 'prompt'));
  await enter(page, 1);
  await expectLeftToRight(part(page, 'feedback'));
});
