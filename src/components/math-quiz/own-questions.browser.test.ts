import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { call, enter, part, press, sessionOf, textOf } from '../../../test/support/play';
import { giveVoices, heard } from '../../../test/support/voices';
import { questionText, readSession } from '../../engine';
import { typedQuestion } from '../../engine/questions/question';

const kit = useBrowser();

const QUESTIONS = [
  `<math-question answer="24" unit="eggs">A box holds 6 eggs, no more; how many are in 4 boxes?
     <span slot="explanation">Four sixes.</span></math-question>`,
  '<math-question ask="7 × 8"></math-question>',
  '<math-question answer="3/4"><img alt="A pizza." src="/site/icon-192.png" width="40"> How much is left?</math-question>',
];
const TEXTS = ['“A box holds 6 eggs, no more; how many are in 4 boxes?”', '7 × 8 = ?', '“A pizza. How much is left?”'];

const quiz = (attributes = '', content = QUESTIONS.join('')) => `<math-quiz ${attributes}>${content}</math-quiz>`;
const asked = async page => (await sessionOf(page)).attempts.map(attempt => questionText(typedQuestion(attempt)));
const shown = page =>
  page.locator('math-question').evaluateAll(all => all.flatMap((each, i) => (each.checkVisibility() ? i : [])));

async function answerAll(page, ...typed) {
  for (const each of typed) await enter(page, each);
}

test('its questions are asked once each, in order, whatever else is set', { tags: ['quick'] }, async () => {
  const page = await kit.open(quiz('tables="3" missing="operand" adaptive seed="x"'));
  await expect.poll(() => textOf(page, 'prompt')).toBe('3 questions');
  expect(await shown(page)).toEqual([]);
  await press(page, 'start');
  expect([await shown(page), await textOf(page, 'unit')]).toEqual([[0], 'eggs']);
  expect(await page.getByText('Four sixes').isVisible()).toBe(false);
  await enter(page, '20 eggs');
  expect(await textOf(page, 'feedback')).toBe('Not quite. 24 eggs 24 eggs');
  await enter(page, 56);
  expect(await shown(page)).toEqual([2]);
  await enter(page, '6/8');
  expect([await textOf(page, 'result'), await asked(page)]).toEqual(['2 of 3 right', TEXTS]);
  await press(page, 'details');
  const rows = await part(page, 'review').locator('tbody tr').allInnerTexts();
  expect(rows[0]).toMatch(/A box holds 6 eggs, no more; how many are in 4 boxes\? 24 eggs/);
  expect(rows[1].trim()).toBe('Four sixes.');
  expect(readSession(await sessionOf(page)).ok).toBe(true);
});

const wrapped = (open, close) => QUESTIONS.map(question => open + question + close).join('');
const asDivs = html =>
  html
    .replace(/<(math-\w+)/g, '<div data-math-element="$1"')
    .replace(/<\/math-\w+/g, '</div')
    .replace(/ (ask|answer|unit|slot)=/g, ' data-$1=');

test.each([
  ['the quiz’s own script', quiz(), '<script src="/dist/math-quiz.js"></script>'],
  ['the quiz’s lazy module', quiz(), '<script type="module" src="/dist/lazy/math-quiz.js"></script>'],
  ['divs', asDivs(quiz()), undefined],
  ['divs and auto.js', asDivs(quiz()), '<script type="module" src="/dist/lazy/auto.js"></script>'],
  ['paragraphs', quiz('', wrapped('<p>', '</p>')), undefined],
  ['a list', quiz('', `<ol>${wrapped('<li>', '</li>')}</ol>`), undefined],
])('it plays with %s', async (_, body, head) => {
  const page = await kit.open(body, { head });
  await press(page, 'start');
  await part(page, 'answer').waitFor();
  expect([await shown(page), await page.getByText('Four sixes').isVisible()]).toEqual([[0], false]);
  await answerAll(page, 24, 56, '0.75');
  expect([await textOf(page, 'result'), await asked(page)]).toEqual(['3 of 3 right', TEXTS]);
});

test('the field stays from one question to the next, so that a tablet’s keyboard stays open', async () => {
  const pounds = '<math-question answer="5" unit="£">How much?</math-question>';
  const page = await kit.open(quiz('', [QUESTIONS[0], pounds, QUESTIONS[1], QUESTIONS[0], pounds].join('')));
  await press(page, 'start');
  await part(page, 'answer').evaluate(input => input.addEventListener('blur', () => (window.hasLeft = true)));
  const field = await part(page, 'answer').elementHandle();
  await answerAll(page, 24, 5, 56, 24);
  expect(await field.evaluate(input => [input.matches(':focus'), !!window.hasLeft])).toEqual([true, false]);
});

test('more than twenty are all asked, and `questions` may shorten them', async () => {
  const page = await kit.open(quiz('', QUESTIONS[0].repeat(50)));
  await expect.poll(() => textOf(page, 'prompt')).toBe('50 questions');
  await page.locator('math-quiz').evaluate(element => (element.questions = 2));
  await press(page, 'start');
  await enter(page, 24);
  expect(await shown(page)).toEqual([1]);
});

test('a hundred are taken, and one more is refused by its number', async () => {
  const page = await kit.open(quiz('', QUESTIONS[0].repeat(101)));
  expect(await textOf(page, 'error')).toBe('Question 101: A quiz takes at most 100 questions. Split it in two.');
  await page.evaluate(() => document.querySelector('math-question').remove());
  await expect.poll(() => textOf(page, 'prompt')).toBe('100 questions');
});

test('a bad answer names its question in place of Start, until it is put right', async () => {
  const page = await kit.open(quiz('', `${QUESTIONS[1]}<math-question>How many hens?</math-question>`));
  const message = 'Question 2: “How many hens?” needs an “answer”, like 24, 0.7, 3/4 or 7 r 1.';
  expect(await textOf(page, 'error')).toBe(message);
  await expect(call(page, 'start')).rejects.toThrow(message);
  await page
    .locator('math-question')
    .last()
    .evaluate(question => question.setAttribute('answer', '5'));
  await press(page, 'start');
  await answerAll(page, 56, 5);
  expect(await textOf(page, 'result')).toBe('2 of 2 right');
});

test('questions that a script adds later are asked', async () => {
  const page = await kit.open(quiz('autostart', ''));
  await part(page, 'answer').waitFor();
  await page.locator('math-quiz').evaluate((element, html) => (element.innerHTML = html), QUESTIONS.join(''));
  await expect.poll(() => shown(page)).toEqual([0]);
  await answerAll(page, 24, 56, '3/4');
  expect(await asked(page)).toEqual(TEXTS);
});

test('a lesson shows the explanation, and the drill asks the question again', async () => {
  const page = await kit.open(quiz('teach'));
  await press(page, 'start');
  await enter(page, 1);
  expect(await textOf(page, 'feedback')).toBe('Not quite. Type 24 to go on.');
  expect([await shown(page), await page.getByText('Four sixes').isVisible()]).toEqual([[0], true]);
  await answerAll(page, 24, 56, '3/4');
  await press(page, 'practise');
  expect([await shown(page), await page.getByText('Four sixes').isVisible()]).toEqual([[0], false]);
});

test('a saved game resumes, and asks by its words a question that the page has lost', async () => {
  const first = await kit.open(quiz());
  await press(first, 'start');
  await answerAll(first, 24, 56);
  const saved = await sessionOf(first);
  for (const [content, elements] of [
    [QUESTIONS.join(''), [2]],
    ['', []],
  ]) {
    const page = await kit.open(quiz('', content));
    await call(page, 'restore', saved);
    await press(page, 'start');
    expect(await shown(page)).toEqual(elements);
    await page.getByText('How much is left?').first().waitFor();
    await enter(page, '3/4');
    expect(await textOf(page, 'result')).toBe('3 of 3 right');
  }
});

test('a page that is translated in mid-game keeps its pictures and units, also in the drill', async () => {
  const page = await kit.open(quiz());
  await press(page, 'start');
  await page.locator('math-question').evaluateAll(([eggs, , pizza]) => {
    eggs.firstChild.data = 'Wie viele Eier?';
    pizza.lastChild.data = 'Wie viel ist übrig?';
  });
  await answerAll(page, '23 eggs', 56);
  expect(await shown(page)).toEqual([2]);
  await enter(page, '3/4');
  await press(page, 'practise');
  expect([await shown(page), await textOf(page, 'unit')]).toEqual([[0], 'eggs']);
});

test('`speak` reads the content', async () => {
  const page = await kit.open(quiz('speak'));
  await giveVoices(page, [{ lang: 'en-GB' }]);
  await press(page, 'start');
  await answerAll(page, 24, 56);
  expect(await heard(page)).toEqual([TEXTS[0].slice(1, -1), '7 times 8', TEXTS[2].slice(1, -1)]);
});
