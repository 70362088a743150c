import { describe, expect, test } from 'vitest';
import { chooseAnswer, chooseWrong, choicesOn } from '../../../test/support/choices';
import { useBrowser } from '../../../test/support/browser';
import { tapAt } from '../../../test/support/click';
import { call, part, press, pressKeys, sessionOf, textOf } from '../../../test/support/play';
import { giveVoices, heard } from '../../../test/support/voices';

const kit = useBrowser();

const quiz = (more, inside = '') => `<math-quiz answers="choose" seed="a" ${more}>${inside}</math-quiz>`;
const race = more => `<mathmatic-race answers="choose" seed="a" round-seconds="off" ${more}></mathmatic-race>`;
const listed = (facts, more = '') => quiz(`order="listed" facts="${facts}" ${more}`);
const marksOf = async page => (await sessionOf(page)).attempts.map(({ correct }) => correct);

async function started(html, options) {
  const page = await kit.open(html, options);
  await press(page, 'start');
  return page;
}

describe.each([
  ['quiz', more => quiz(`questions="3" ${more}`)],
  ['race', more => race(`target="3" ${more}`)],
])('in the %s', (_, game) => {
  test('one press answers, and the record says that it was chosen', { tags: 'quick' }, async () => {
    const page = await started(game('facts="7x8"'));
    await chooseAnswer(page, 56);
    const wrong = await chooseWrong(page, 56);
    expect(await sessionOf(page)).toMatchObject({
      settings: { answers: 'choose' },
      attempts: [{ correct: true }, { correct: false, given: Number(wrong) }],
    });
    expect(await page.locator('input').count()).toBe(0);
  });

  test('a restored game has the same choices, even on an element without the attribute', async () => {
    const page = await started(game('facts="7x8"'));
    await chooseAnswer(page, 56);
    const [choices, session] = [await choicesOn(page), await sessionOf(page)];
    const head = `<script type="module" src="/dist/lazy/${session.game}.js"></script>`;
    const other = await kit.open(`<${session.game}></${session.game}>`, { head });
    await other.evaluate(tag => customElements.whenDefined(tag), session.game);
    await call(other, 'restore', session);
    await press(other, 'start');
    expect(await choicesOn(other)).toEqual(choices);
  });

  test('a lesson keeps the choices, says to choose, and ends with the right one', async () => {
    const page = await kit.open(game('facts="7x8" teach speak'));
    await giveVoices(page, [{ lang: 'en-GB' }]);
    await press(page, 'start');
    const choices = await choicesOn(page);
    const wrong = await chooseWrong(page, 56);
    expect(await choicesOn(page)).toEqual(choices);
    expect(await textOf(page, 'tried')).toContain(wrong);
    expect(await textOf(page, 'feedback')).toBe('Not quite. Look, then choose the answer.');
    expect((await heard(page)).at(-1)).toMatch(/Choose 56 to go on\.$/);
    await chooseWrong(page, 56);
    expect(await textOf(page, 'feedback')).toBe('Choose 56 to go on.');
    expect(await textOf(page, 'suggested')).toContain('56');
    await chooseAnswer(page, 56);
    await press(page, 'show-me');
    await chooseAnswer(page, 56);
    expect((await sessionOf(page)).attempts).toMatchObject([{ given: Number(wrong) }, { blank: true }]);
    expect(await part(page, 'tried').count()).toBe(0);
  });

  test('a double tap answers once, even when its second half lands on the next button', async () => {
    const page = await started(game('facts="7x8"'), { clock: true, hasTouch: true });
    await page.clock.runFor(1000);
    const { x, y, width, height } = await part(page, 'choice').first().boundingBox();
    const next = await part(page, 'choice').nth(1).boundingBox();
    for (const at of [x + width - 8, x + width - 8, next.x + 8]) {
      await tapAt(page, at, y + height / 2);
      await page.clock.runFor(150);
    }
    expect(await marksOf(page)).toHaveLength(1);
    await page.clock.runFor(500);
    await tapAt(page, x + width - 8, y + height / 2);
    expect(await marksOf(page)).toHaveLength(2);
  });

  test('with autostart, the first press begins the game and answers', async () => {
    const page = await kit.open(game('facts="7x8" autostart'));
    await chooseAnswer(page, 56);
    expect(await marksOf(page)).toEqual([true]);
  });

  test('the instructions say to choose, and with no timer there are no settings', async () => {
    const page = await kit.open(game(''));
    await press(page, 'help');
    expect(await textOf(page, 'instructions')).toMatch(/^Choose the right answer\./);
    expect(await part(page, 'settings').count()).toBe(0);
  });
});

test('the seed asks the same questions as when they are typed', async () => {
  const page = await started(quiz('topics="year-3"'));
  const typed = await started('<math-quiz seed="a" topics="year-3"></math-quiz>');
  expect(await textOf(page, 'prompt')).toBe(await textOf(typed, 'prompt'));
});

test('the keyboard reaches an answer by typing it or by the arrows, and Enter alone answers nothing', async () => {
  const page = await started(listed('7x8, 3.4x0.1, 1+2, 2+2'));
  await choicesOn(page);
  await pressKeys(page, 'Enter', 5, 'Enter');
  expect(await marksOf(page)).toEqual([]);
  await pressKeys(page, 6, 'Enter', 0, ',', 3, 5, 'Backspace', 4, 'Enter', 3, 'Space');
  expect(await marksOf(page)).toEqual([true, true, true]);
  const place = (await choicesOn(page)).indexOf('4');
  await part(page, 'choices').focus();
  await pressKeys(page, ...Array(place + 2).fill('ArrowRight'), 'ArrowUp', 'Enter');
  expect(await marksOf(page)).toEqual([true, true, true, true]);
});

test('a screen reader gets a named group, and each choice in words', async () => {
  const page = await started(listed('1/2+1/3'));
  const group = page.getByRole('group', { name: 'Choose the right answer.' });
  await group.getByRole('button', { name: '5 sixths' }).click();
  expect(await marksOf(page)).toEqual([true]);
});

test('every form of answer is offered and marked, in the page’s language', async () => {
  const page = await started(listed('1/8+3/8, 0.4x6, 3-8, 57/8=? r ?, 250000+50000, 3+?=10'));
  for (const answer of ['4/8', '2.4', '−5', '7 r 1', '300000', 7]) await chooseAnswer(page, answer);
  expect(await marksOf(page)).toEqual(Array(6).fill(true));
  const head = '<script src="/dist/math-game-elements.js"></script><script src="/dist/locales/de.js"></script>';
  expect(await choicesOn(await started(listed('0.4x6', 'lang="de"'), { head }))).toContain('2,4');
});

test('an author’s question has its unit on each choice, and its lesson ends by choosing', async () => {
  const eggs = '<math-question answer="24" unit="eggs">4 boxes hold 6 eggs each. How many?</math-question>';
  const page = await started(quiz('teach', eggs));
  await chooseWrong(page, '24 eggs');
  expect(await textOf(page, 'feedback')).toBe('Not quite. Choose 24 to go on.');
  await chooseAnswer(page, '24 eggs');
  await part(page, 'again').waitFor();
});

test('when time runs out the answer is blank, and the next choices stay hidden until their question', async () => {
  const page = await started(listed('7x8, 6x7', 'question-seconds="5" feedback="end"'), { clock: true });
  await page.clock.runFor(3000 + 5100);
  expect(await choicesOn(page)).toEqual([]);
  await part(page, 'choice').first().click({ force: true });
  await page.clock.runFor(1600);
  await chooseAnswer(page, 42);
  expect((await sessionOf(page)).attempts).toMatchObject([{ blank: true }, { correct: true }]);
});

test('the settings offer extra time and no keypad', async () => {
  const page = await kit.open(quiz('question-seconds="5"'));
  await press(page, 'settings');
  await expect.poll(() => page.locator('legend').allTextContents()).toEqual(['Time']);
});

test('the analysis says that answers were chosen, and the drill is chosen too', async () => {
  const page = await started(listed('7x8, 6x7'));
  await chooseAnswer(page, 56);
  await chooseWrong(page, 42);
  await page.getByText('Answers were chosen from four, not typed.').waitFor();
  await press(page, 'details');
  await expect.poll(() => page.locator('td[part~="right"]').count()).toBeGreaterThan(0);
  expect(await page.locator('td[part~="fluent"]').count()).toBe(0);
  await press(page, 'details-back');
  await pressKeys(page, 'Shift');
  await press(page, 'practise');
  await chooseAnswer(page, 42);
  expect(await sessionOf(page)).toMatchObject({ outcome: 'finished', practiceOf: expect.any(String) });
});

test('one chosen answer does not make a remembered fact known', async () => {
  const page = await kit.open(quiz('facts="7x8" questions="2" remember'));
  const box = () => page.evaluate(() => JSON.parse(localStorage['math-game-memory:']).facts.multiply_7_8[0]);
  await page.evaluate(() => {
    const memory = { format: 'math-game-memory', version: 1, facts: { multiply_7_8: [1, Date.now() - 864e5] } };
    localStorage['math-game-memory:'] = JSON.stringify(memory);
  });
  await press(page, 'start');
  await chooseAnswer(page, 56);
  expect(await box()).toBe(1);
  await chooseAnswer(page, 56);
  expect(await box()).toBe(2);
});
