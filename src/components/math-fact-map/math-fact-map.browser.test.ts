import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerProblem, part, press, textOf } from '../../../test/support/play';
import { recordOf } from '../../../test/support/records';
import { pathMemory } from '../../../test/support/sample-games';
import { EMPTY_MEMORY, quizGame } from '../../engine';
import { pathItems } from '../../engine/practice/items';

const kit = useBrowser();

const SCRIPT = '<script src="/dist/math-fact-map.js"></script>';
const LAZY = '<script type="module" src="/dist/lazy/math-fact-map.js"></script>';
const PHONE = { width: 320, height: 568 };

const set = (page, props) => page.locator('math-fact-map').evaluate((map, all) => void Object.assign(map, all), props);

async function showing(props, attributes = '', options) {
  const page = await kit.open(`<math-fact-map ${attributes}></math-fact-map>`, { head: SCRIPT, ...options });
  await set(page, props);
  await part(page, 'frame').waitFor();
  return page;
}

const stateOf = (page, id) => page.locator(`[data-fact="${id}"]`).first().getAttribute('class');

test.each([SCRIPT, LAZY])('a memory shows with only %s', async head => {
  const page = await showing({ memory: JSON.stringify(pathMemory()) }, '', { head });
  const ids = ['multiply_12_12', 'add_7_8', 'add_1_1', 'multiply_7_13'];
  expect(await Promise.all(ids.map(id => stateOf(page, id)))).toEqual(['known', 'learning', 'unasked', 'learning']);
  expect(await textOf(page, 'legend')).toMatch(/Known\s*7.*Still learning\s*6.*Not yet asked\s*512/);
  expect(await page.locator('[data-topic=bonds-20]').textContent()).toBe('…Number bonds to 20 Still learning2/10');
});

test('the lazy module loads its texts in the page’s language', async () => {
  const head = `${LAZY}<script type="module" src="/dist/lazy/locales/de.js"></script>`;
  const page = await showing({ memory: pathMemory() }, 'lang="de"', { head });
  await expect.poll(() => textOf(page, 'frame')).toMatch(/Kann ich.*10–11 Jahre.*Negative Zahlen.*Zielzahlen/s);
});

test('what a child has begun comes before the grids that they have not', async () => {
  const page = await showing({
    memory: { ...EMPTY_MEMORY, facts: { add_2_2: [1, 0] }, topics: { negatives: [2, 0] } },
  });
  expect((await part(page, 'subheading').allTextContents()).slice(0, 2)).toEqual(['Ages 10–11', 'Addition']);
});

test.each([
  ['en', 320],
  ['de', 320],
  ['ar-EG', 320],
  ['en', 470],
  ['en', 920],
])('in %s at %i px every number is at least 12 px, and none is clipped', async (lang, width) => {
  const facts = Object.fromEntries([...pathItems().keys()].map((id, i) => [id, [i % 3, 0]]));
  const page = await showing({ memory: { ...EMPTY_MEMORY, facts } }, `size="auto" lang="${lang}"`, {
    head: `${SCRIPT}<script src="/dist/locales/${lang.slice(0, 2)}.js"></script>`,
    viewport: { ...PHONE, width },
  });
  const cells = await page.locator('td, th').evaluateAll(all =>
    all
      .filter(cell => cell.checkVisibility())
      .map(cell => {
        const range = new Range();
        range.selectNodeContents(cell.querySelector('[aria-hidden]') ?? cell);
        const [text, own, box] = [range, cell, cell.closest('[role=group]')].map(each => each.getBoundingClientRect());
        const isClipped = text.width > own.width || own.left < box.left || own.right > box.right;
        return { text: cell.textContent, isClipped, size: parseFloat(getComputedStyle(cell).fontSize) };
      }),
  );
  expect(cells.length).toBeGreaterThan(464);
  expect(cells.filter(({ isClipped, size }) => isClipped || size < 12)).toEqual([]);
});

test('it follows a game, where one right answer is not yet fluent', async () => {
  const page = await kit.open(
    '<math-quiz id="quiz" facts="7x8" questions="3"></math-quiz><math-fact-map for="quiz"></math-fact-map>',
    { head: `<script src="/dist/math-quiz.js"></script>${SCRIPT}` },
  );
  const [quiz, map] = [page.locator('math-quiz'), page.locator('math-fact-map')];
  expect(await textOf(map, 'empty')).toBe('Nothing to show yet.');
  await press(quiz, 'start');
  for (const state of ['right', 'fluent']) {
    await answerProblem(page, true);
    await expect.poll(() => stateOf(map, 'multiply_7_8')).toBe(state);
  }
});

test('`seed` filters the records, and a bad one is named beside the rest', async () => {
  const quiz = (seed, marks) => recordOf(quizGame, { id: seed, seed, facts: '7x8' }, marks);
  const page = await showing({ sessions: [quiz('a', '-'), quiz('b', '+'), {}] }, 'seed="b"');
  expect([await stateOf(page, 'multiply_7_8'), await textOf(page, 'error')]).toEqual([
    'right',
    'This is not a game session record.',
  ]);
  await set(page, { seed: 'a' });
  await expect.poll(() => stateOf(page, 'multiply_7_8')).toBe('missed');
});

test.each([
  [{ memory: '{' }, '“memory” cannot be read. The record’s “format” is missing or wrong.'],
  [{ memory: { ...EMPTY_MEMORY, version: 9 } }, '“memory” cannot be read. This record has the newer version 9.'],
  [{ states: { '<b>7x8': 'known' } }, '“states” cannot be read. The record’s “<b>7x8” is missing or wrong.'],
  [{ difficulty: 'tough' }, '“difficulty” must be easy, medium, or hard.'],
])('%j is refused with its cause', async (props, message) => {
  const page = await showing(props);
  expect([await textOf(page, 'error'), await part(page, 'empty').count()]).toEqual([message, 0]);
});

test('a misspelt attribute gets a warning', async () => {
  const page = await showing({});
  const warning = page.waitForEvent('console');
  await page.locator('math-fact-map').evaluate(map => map.setAttribute('memroy', ''));
  expect((await warning).text()).toBe('<math-fact-map>: "memroy" is ignored. Did you mean "memory"?');
});

test('the compact map fills a button with a few shapes, no numbers and nothing to focus', async () => {
  const page = await kit.open(
    '<button style="width: 200px; padding: 0; border: 0"><math-fact-map compact size="auto"></math-fact-map></button><input>',
    { head: SCRIPT },
  );
  const shapesOf = state =>
    part(page, `${state}-marks`).evaluateAll(paths => paths.flatMap(path => path.getAttribute('d').match(/z/g)).length);
  await part(page, 'small-map').waitFor();
  expect(await shapesOf('unasked')).toBe(464 + 45);
  await set(page, { memory: { ...EMPTY_MEMORY, topics: { negatives: [2, 0], remainders: [0, 0] } } });
  // A mark that is being learnt has a hole.
  expect([await shapesOf('known'), await shapesOf('learning')]).toEqual([1, 2]);
  const picture = part(page, 'small-map');
  expect([(await picture.boundingBox()).width, await picture.textContent()]).toEqual([200, '+−×÷']);
  expect(await page.getByRole('button', { name: 'Known: 1' }).locator('*').count()).toBeLessThan(20);
  await page.focus('button');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('input');
});
