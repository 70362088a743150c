import { expect, test } from 'vitest';
import { paramsOf, reload } from '../../test/support/address';
import { useBrowser } from '../../test/support/browser';
import { questionsOn } from '../../test/support/paper';
import { buttonNamed } from '../../test/support/site';
import { pick } from '../../test/support/teacher';

const kit = useBrowser();

const build = query => kit.visit(`/site/build.html?${query}`);
const notes = page => page.locator('.fields .clash p').allTextContents();
const worksheet = page => page.getByRole('link', { name: 'Print a worksheet' });

test('a pasted list is tidied for the link, and a bad entry is quoted', async () => {
  const page = await build('game=math-quiz');
  await pick(page, 'Your own questions');
  const list = page.getByLabel('Your own list of facts');
  await list.fill('7 × 8 = 56\n56 : 8\n9 + 6 = 14');
  await expect.poll(() => page.textContent('#facts-problem')).toContain('“9 + 6 = 14” has a wrong answer.');
  await list.fill('7 × 8 = 56\n56 : 8\n9 + 6 = 15');
  await reload(page);
  await expect
    .poll(async () => [(await paramsOf(page)).facts, await list.inputValue()])
    .toEqual(['7x8,56/8,9+6', '7 × 8\n56 ÷ 8\n9 + 6']);
});

test('the form shows the preset’s values, and a choice against them goes into the link', async () => {
  const page = await build('game=math-quiz&preset=tables-check');
  await expect.poll(() => page.getAttribute('#questions', 'placeholder')).toBe('25');
  await page.getByLabel('After each answer').check();
  await page.getByLabel('No timer').check();
  await expect.poll(() => paramsOf(page)).toMatchObject({ feedback: 'each', 'question-seconds': 'off' });
});

test.each([
  ['facts=7x8&tables=3&factors=2-5&difficulty=hard', /Only your own list/, 'Keep only the list'],
  ['facts=7x8,6x7,9x9&questions=2', /has 3 questions, and only 2/, 'Make it 3 questions'],
  ['sums=10&operations=add', /Every answer is 10/, 'Ask for a missing number'],
  ['factors=11-99&operations=add', /neither Multiply nor Divide/, 'Multiply as well'],
  ['preset=tables-check&difficulty=easy', /difficulty changes nothing/, 'Clear the difficulty'],
])('%s is pointed out, and mended in one press', async (query, text, fix) => {
  const page = await build(`game=math-quiz&${query}`);
  await expect.poll(async () => (await notes(page))[0]).toMatch(text);
  await buttonNamed(page, fix).first().click();
  await expect.poll(async () => [await notes(page), await page.textContent('#problems')]).toEqual([[], '']);
});

test('a new race has no repeats, and one that was made before keeps its questions', async () => {
  const page = await build('');
  await pick(page, 'Race');
  await pick(page, 'Facts by hand');
  await expect.poll(async () => (await paramsOf(page))['no-repeats']).toBe('true');
  await page.getByLabel('Ask every fact before repeating one').uncheck();
  await reload(page);
  await expect
    .poll(() => paramsOf(page))
    .toEqual({ game: 'mathmatic-race', target: '30', 'round-seconds': '60', teach: 'true' });
  for (const query of ['game=mathmatic-race&tables=7', 'tables=7&seed=week-3']) {
    const made = await build(query);
    await expect.poll(() => paramsOf(made)).toHaveProperty('game');
    expect(await paramsOf(made)).not.toHaveProperty('no-repeats');
  }
});

test('an adaptive race becomes a worksheet on the same facts in two presses', async () => {
  const page = await build('game=mathmatic-race&tables=7&operations=divide&seed=a&adaptive');
  await pick(page, 'Worksheet');
  await expect.poll(() => worksheet(page).count()).toBe(0);
  await buttonNamed(page, 'Ask the same of everyone').press('Enter');
  await worksheet(page).waitFor();
  const shown = await page.locator('#summary li').allTextContents();
  const [printed] = await questionsOn(await kit.visit(await worksheet(page).getAttribute('href')));
  expect([printed.slice(0, 5), shown[0]]).toEqual([shown, expect.stringMatching(/÷ 7 = \?$/)]);
});

test('teaching is on for practice and off for a test, until the teacher says otherwise', async () => {
  const page = await build('');
  const teach = page.getByLabel('Explain each miss with a picture');
  const game = name => page.locator(`#games label:has([value="${name}"])`);
  await expect.poll(() => teach.isChecked()).toBe(true);
  for (const [control, teaches] of [
    [page.getByRole('radio', { name: 'Tables check' }), undefined],
    [game('math-game'), 'true'],
    [game('math-quiz'), undefined],
    [page.getByRole('radio', { name: 'Facts by hand' }), 'true'],
    [page.getByLabel('Only at the end'), undefined],
    [teach, 'true'],
    [page.getByLabel('Some of each'), 'true'],
    [page.getByLabel('After each answer'), 'true'],
    [teach, undefined],
    [game('mystery-number'), undefined],
    [game('mathmatic-race'), undefined],
  ]) {
    await control.click();
    await expect.poll(async () => (await paramsOf(page)).teach, { message: `${control}` }).toBe(teaches);
  }
});

test('an activity that was made without teaching stays so', async () => {
  const page = await build('game=math-quiz&tables=7');
  await page.getByLabel('Number of questions').fill('12');
  await expect.poll(() => paramsOf(page)).toEqual({ game: 'math-quiz', tables: '7', questions: '12' });
});
