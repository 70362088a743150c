import { describe, expect, test } from 'vitest';
import { paramsOf, reload } from '../../test/support/address';
import { useBrowser } from '../../test/support/browser';
import { answerProblem, answerPuzzle, press, textOf } from '../../test/support/play';
import { buttonNamed } from '../../test/support/site';
import { pick, unfold } from '../../test/support/teacher';

const kit = useBrowser();

const build = async query => unfold(await kit.visit(`/site/build.html?${query}`));
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const notes = page => page.locator('.fields .clash p').allTextContents();

describe('what is typed', () => {
  test.each([
    ['Add and subtract within', '20', { sums: '0-20' }],
    ['Add and subtract within', 'up to 100', { sums: '0-100' }],
    ['Add and subtract within', '10, 20', { sums: '10-20' }],
    ['Add and subtract within', '20-20', { sums: '20-20' }],
    ['Times tables, as a list', '6, 7 and 8', { tables: '6,7,8' }],
    ['Times tables, as a list', '2 & 5, AND 10', { tables: '2,5,10' }],
    ['Pass mark (%)', '66,5 %', { 'pass-mark': '66.5' }],
  ])('%s: %s', async (name, typed, params) => {
    const page = await build('size=500');
    await pick(page, 'Facts by hand');
    await field(page, name).fill(typed);
    await reload(page);
    await expect
      .poll(async () => [await paramsOf(page), await page.textContent('#problems')])
      .toMatchObject([params, '']);
  });

  test('one number for `sums` in an address keeps the attribute’s meaning', async () => {
    const page = await build('sums=20');
    await expect.poll(() => field(page, 'Add and subtract within').inputValue()).toBe('20-20');
    await expect.poll(() => field(page, 'Link').inputValue()).toMatch(/sums=20-20$/);
  });

  test('a bad pass mark is named', async () => {
    const page = await build('pass-mark=101');
    await expect.poll(() => page.textContent('#pass-mark-problem')).toContain('must be a number from 0 to 100');
  });
});

describe('choices that work against each other', () => {
  test.each([
    ['tables=7&operations=add', /tables will not be asked/, 'Multiply too', { operations: 'add,multiply' }],
    ['sums=0-20&operations=divide', /changes nothing/, 'Add and subtract too', { operations: 'add,subtract,divide' }],
    ['rounds=1&round-seconds=60', /gets 20 points and a mark of 19.8%/, 'Make it 20 points', { target: '20' }],
    [
      'topics=percentages-of&rounds=1&round-seconds=60',
      /at 1\d seconds an answer/,
      /Make it \d points/,
      { rounds: '1' },
    ],
    ['game=math-quiz&topics=year-1&questions=5', /10 topics and only 5/, 'Make it 10 questions', { questions: '10' }],
    ['rounds=3&round-seconds=off', /only one round/, 'Clear the rounds', { 'round-seconds': 'off' }],
    ['tables=7&difficulty=hard', /difficulty changes nothing/, 'Clear the difficulty', { tables: '7' }],
    ['game=mystery-number&seed=a', /different difficulties/, 'Make it easy for all', { difficulty: 'easy' }],
    [
      'game=mystery-number&seed=a&operations=multiply,divide',
      /different difficulties/,
      'Make it medium for all',
      { difficulty: 'medium' },
    ],
    ['seed=a&adaptive', /cannot all get the same/, 'Keep the same questions', { seed: 'a' }],
    ['seed=a&adaptive', /cannot all get the same/, 'Keep the hard facts', { adaptive: 'true' }],
    ['remember&adaptive&keep-open', /share one memory/, 'Ask for a name', { 'ask-name': 'true' }],
    ['remember&player=Al&keep-open', /change no question/, 'Bring back hard facts', { adaptive: 'true' }],
    ['remember&adaptive&player=Al', /lost once the activity/, 'Keep it open', { 'keep-open': 'true' }],
    ['keep-open&pass-mark=70', /never recorded as passed/, 'Clear the pass mark', { 'keep-open': 'true' }],
  ])('%s is pointed out, and mended in one press', async (query, text, fix, params) => {
    const page = await build(query);
    await expect.poll(async () => (await notes(page))[0]).toMatch(text);
    await buttonNamed(page, fix).first().dblclick();
    await expect
      .poll(async () => [await notes(page), await paramsOf(page), await page.textContent('#problems')])
      .toMatchObject([[], params, '']);
    await expect.poll(() => page.evaluate(() => document.activeElement.localName)).toBe('input');
  });

  test('a game with no end gets one for Hand in, and only the snippet that asks for a name is offered', async () => {
    const page = await build('game=math-game&ask-name');
    await expect.poll(() => page.textContent('#check-first')).toContain('has no end');
    await buttonNamed(page, 'Make it 20 questions').click();
    await expect.poll(async () => (await paramsOf(page)).questions).toBe('20');
    await expect.poll(() => page.locator('.snippet label').allTextContents()).toEqual(['Iframe snippet']);
    await buttonNamed(page, 'Do without the name').click();
    await expect.poll(async () => [await page.locator('.snippet').count(), await notes(page)]).toEqual([3, []]);
  });
});

describe('the summary', () => {
  test.each([
    [
      'game=mathmatic-race&teach',
      'practise adding, subtracting, multiplying, and dividing (medium). They race to 101 points in up to 25 rounds of 30 seconds. Each miss is explained',
    ],
    [
      'topics=one-more-less,times-2,times-10,divide-2&pictures&game=math-quiz&difficulty=easy',
      'answer 20 questions on the 2 and 10 times tables, dividing by 2, and “One more, one less” (easy). There is no timer. Each question has a picture',
    ],
    ['topics=year-6&round-seconds=off', 'practise a mix for ages 10–11. They race to 101 points, with no timer'],
    ['rounds=1&target=5', 'practise adding (medium). They race to 5 points in 30 seconds'],
    [
      'tables=7,8&round-seconds=off&seed=a',
      'practise the 7 and 8 times tables. They race to 101 points, with no timer. Everyone gets the same questions',
    ],
    [
      'tables=7&sums=0-20&operations=-,/&round-seconds=off',
      'practise dividing by 7, and subtracting within 20. They race to 101 points, with no timer',
    ],
    [
      'sums=20&round-seconds=off',
      'practise adding and subtracting with a total of exactly 20. They race to 101 points, with no timer',
    ],
    [
      'game=math-game&questions=10&adaptive&ask-name',
      'pick two different numbers from 1 to 9 that make a total. There are 10 questions. Hard facts come back. Pupils hand in under their name',
    ],
    [
      'game=mystery-number&difficulty=easy',
      'think of a number from 1 to 10 and follow 3 steps, which the game undoes to find it',
    ],
  ])('of “%s” says what pupils do', async (query, sentence) => {
    const page = await build(query);
    await expect.poll(() => page.textContent('#sentence')).toBe(`Pupils ${sentence}.`);
  });

  test.each([
    ['tables=6-9&round-seconds=off&seed=week-3', answerProblem, 'points out of 101'],
    ['topics=add-2digit,times-7&round-seconds=off&seed=week-3', answerProblem, 'points out of 101'],
    ['game=math-game&questions=3&seed=week-3', async page => `? + ? = ${await answerPuzzle(page)}`, 'out of 3'],
  ])('of “%s” has the questions that pupils get, and the mark', async (query, answer, mark) => {
    const page = await build(query);
    await page.locator('#summary li').first().waitFor();
    const shown = await page.locator('#summary li').allTextContents();
    const pupil = await kit.visit(await field(page, 'Link').inputValue());
    await press(pupil, 'start');
    const asked = [];
    while (asked.length < shown.length) asked.push(await answer(pupil));
    expect([shown, shown.length > 2]).toEqual([asked, true]);
    await expect.poll(() => page.textContent('#marking')).toContain(mark);
  });
});

test('each game has one name: on the home page, in the builder and for the pupil', async () => {
  const home = await kit.visit('/site/index.html');
  const [practice, ...links] = await home.getByRole('region', { name: 'I want to play' }).getByRole('link').all();
  await expect.poll(() => practice.getAttribute('href')).toBe('practice.html');
  const names = [...new Set(await (await build('')).locator('#games cite').allTextContents())].sort();
  expect(links).toHaveLength(names.length);
  for (const [i, link] of links.entries()) {
    await expect.poll(() => link.textContent()).toContain(names[i]);
    expect(await textOf(await kit.visit(`/site/${await link.getAttribute('href')}`), 'title')).toBe(names[i]);
  }
});
