import { expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../support/browser';
import { answerPuzzle, part, press, textOf } from '../support/play';
import { playAll, SHORT } from './games';

const kit = useBrowser();

const DIVS = Object.entries(SHORT)
  .map(([tag, attributes]) => `<div data-math-element="${tag}" ${attributes.replace(/[\w-]+=/g, 'data-$&')}></div>`)
  .join('');

test.each([
  ['before', DIVS, SCRIPT],
  ['after', DIVS + SCRIPT, ''],
  ['before and after', DIVS + SCRIPT, SCRIPT],
])('divs become games with the script %s them', async (_, body, head) => {
  const page = await kit.open(body, { head });
  await playAll(page);
  expect(await page.locator('[data-math-element]').count()).toBe(0);
});

test('a div that the page adds later, deep in other markup, becomes a game', { tags: 'quick' }, async () => {
  const page = await kit.open('<main></main>');
  await page.locator('main').evaluate((main, divs) => (main.innerHTML = `<section>${divs}</section>`), DIVS);
  await playAll(page);
});

test('only known settings, id and lang are copied', async () => {
  const page = await kit.open(`<div data-math-element="math-game" id="quiz" lang="en-GB" data-seed="week-3"
    data-doubles data-tables="7" data-onclick="oops()" onclick="oops()" data-style="color:red" class="a"></div>`);
  const attributes = await page
    .locator('math-game')
    .evaluate(game => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])));
  // The element writes its own size into `style`.
  const { style = '', ...copied } = attributes;
  expect(copied).toEqual({ id: 'quiz', lang: 'en-GB', seed: 'week-3', doubles: '' });
  expect(style).not.toContain('red');
});

test('an analysis div follows a game div', async () => {
  const page = await kit.open(`<div data-math-element="session-analysis" data-for="quiz"></div>
    <div data-math-element=" Math-Game " id="quiz"></div>`);
  await press(page, 'start');
  const asked = await answerPuzzle(page);
  await expect.poll(() => part(page, 'line').allTextContents()).toContain(`Numbers you got correct: [${asked}]`);
});

test('a bad setting is named as on the tag', async () => {
  const page = await kit.open('<div data-math-element="mathmatic-race" data-round-seconds="2"></div>');
  expect(await textOf(page, 'error')).toContain('round-seconds');
});

test('an unknown element is not made, and the div lists the known ones', async () => {
  const page = await kit.open('<div id="wrong" data-math-element="iframe"></div>');
  expect(await page.locator('iframe').count()).toBe(0);
  expect(await page.locator('div#wrong').textContent()).toContain(
    'math-game, math-quiz, mathmatic-race, mystery-number',
  );
});

test('an editor keeps the div that it will save', async () => {
  const div = '<div data-math-element="math-game">Game</div>';
  const page = await kit.open(`<main contenteditable>${div}</main>${div}`);
  expect(await page.locator('math-game').count()).toBe(1);
  expect(await page.locator('main').innerHTML()).toBe(div);
});

test('one game’s script leaves the other games’ divs for their own scripts', async () => {
  const page = await kit.open(DIVS, { head: '<script src="/dist/math-game.js"></script>' });
  expect(await page.locator('[data-math-element]').allTextContents()).toEqual(['', '', '']);
  for (const tag of ['math-quiz', 'mathmatic-race', 'mystery-number'])
    await page.addScriptTag({ url: `/dist/${tag}.js` });
  await playAll(page);
});
