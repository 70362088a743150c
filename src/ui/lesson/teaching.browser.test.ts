import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../scripts/project.js';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import {
  answerProblem,
  answerPuzzle,
  call,
  enter,
  eventTypes,
  part,
  pick,
  press,
  pressKeys,
  sessionOf,
  setHidden,
  textOf,
} from '../../../test/support/play';
import { quizMissed } from '../../../test/support/sample-games';
import { pairFor } from '../../../test/support/solve';

const kit = useBrowser();

const steps = page => part(page, 'strategy-step').locator('[aria-hidden]').allTextContents();
const lessons = page => part(page, 'explanation').count();

async function started(tag, attributes) {
  const page = await kit.open(`<${tag} seed="week-3" teach ${attributes}></${tag}>`, { clock: true });
  await press(page, 'start');
  await page.clock.runFor(3000);
  return page;
}

describe.for([
  ['mathmatic-race', 'facts="7x8"', '30'],
  ['math-quiz', 'facts="7x8" question-seconds="20"', '20'],
])('%s', ([tag, attributes, seconds]) => {
  test('a miss is explained with the clock stopped, until its answer is typed', async () => {
    const page = await started(tag, attributes);
    await enter(page, 54);
    expect(await textOf(page, 'strategy')).toBe('Split 7 into 5 and 2.');
    expect(await steps(page)).toEqual(['5 × 8 = 40', '2 × 8 = 16', '40 + 16 = 56', '7 × 8 = 56']);
    expect(await part(page, 'picture').getAttribute('aria-label')).toBe('Rows of dots: 5 and 2. Dots in each row: 8.');
    await page.clock.runFor(120_000);
    await setHidden(page, true);
    await setHidden(page, false);
    await press(page, 'help');
    await press(page, 'close');
    await enter(page, 55);
    expect([await textOf(page, 'feedback'), await part(page, 'answer').inputValue()]).toEqual([
      'Type 56 to go on.',
      '',
    ]);
    await pressKeys(page, 5, 6, 'Enter');
    expect([await lessons(page), await textOf(page, 'timer'), await textOf(page, 'feedback')]).toEqual([
      0,
      seconds,
      '',
    ]);
    expect(await sessionOf(page)).toMatchObject({ attempts: [{ given: 54 }], pauses: 0, activeMs: 0 });
    expect(await eventTypes(page)).toEqual(['math-start', 'math-answer']);
  });

  test('"Show me" is one blank miss however it is pressed, and keeps the same field in focus', async () => {
    const page = await started(tag, attributes);
    const field = await part(page, 'answer').elementHandle();
    await field.fill('5');
    await part(page, 'show-me').dblclick();
    expect([await lessons(page), await textOf(page, 'feedback')]).toEqual([1, 'Look, then type the answer.']);
    expect(await field.evaluate(input => [input.matches(':focus'), input.value])).toEqual([true, '']);
    expect((await sessionOf(page)).attempts).toMatchObject([{ blank: true, correct: false }]);
  });

  test('a double press of Enter at the end of a lesson says nothing about the next question', async () => {
    const page = await started(tag, attributes);
    await press(page, 'show-me');
    await page.keyboard.type('56');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    expect([await lessons(page), await textOf(page, 'feedback')]).toEqual([0, '']);
  });

  test('a saved game comes back in its lesson, and its drill teaches', async () => {
    const page = await started(tag, attributes);
    await enter(page, 54);
    await call(page, 'restore', await sessionOf(page));
    expect(await lessons(page)).toBe(1);
    await press(page, 'end');
    await press(page, 'practise');
    await press(page, 'show-me');
    await enter(page, 56);
    await enter(page, 56);
    expect(await textOf(page, 'prompt')).toBe('Practice done!');
  });

  test('without teach there is no "Show me" and no lesson', async () => {
    const page = await kit.open(`<${tag} round-seconds="off"></${tag}>`);
    await press(page, 'start');
    await answerProblem(page, false);
    expect([await lessons(page), await part(page, 'show-me').count()]).toEqual([0, 0]);
  });
});

test("a quiz's last miss is marked at once, and taught before the result", async () => {
  const page = await started('math-quiz', 'facts="8+6" questions="1" keypad="on"');
  await enter(page, 13);
  expect(await eventTypes(page)).toEqual(['math-start', 'math-answer', 'math-end']);
  for (const name of ['1', '4', 'Check']) await page.getByRole('button', { name, exact: true }).click();
  expect(await textOf(page, 'result')).toBe('0 of 1 right');
  expect(await eventTypes(page)).toHaveLength(3);
});

test('with marks at the end, nothing is given away until the review explains each missed fact once', async () => {
  const page = await started('math-quiz', 'facts="7x8" questions="3" feedback="end"');
  expect(await textOf(page, 'show-me')).toBe('Show later');
  await part(page, 'show-me').dblclick();
  await enter(page, 54);
  expect([await lessons(page), await textOf(page, 'round')]).toEqual([0, 'Question 3 / 3']);
  await enter(page, 56);
  await press(page, 'details');
  expect(await part(page, 'review').locator('[part="explanation"]').count()).toBe(1);
});

test('<math-game> explains a pair that works, and goes on after any right pair', async () => {
  const page = await started('math-game', '');
  const missed = await answerPuzzle(page, false);
  expect((await steps(page)).at(-1)).toMatch(new RegExp(`= ${missed}$`));
  await pick(page, ...pairFor(missed, false));
  await pick(page, 4);
  await press(page, 'filled');
  expect([await lessons(page), await part(page, 'selected').count()]).toEqual([1, 0]);
  await pressKeys(page, ...pairFor(missed));
  expect([await lessons(page), await textOf(page, 'wins'), await textOf(page, 'losses')]).toEqual([
    0,
    'Win 0',
    'Lose 1',
  ]);
  expect(await eventTypes(page)).toEqual(['math-start', 'math-answer']);
});

test('a picture has the hue of its operation, in a lesson and beside a question', async () => {
  const brand = '--math-add: rgb(1, 0, 0); --math-multiply: rgb(2, 0, 0)';
  const page = await kit.open(
    `<math-quiz teach pictures order="listed" facts="8+6, 3.4x10" style="${brand}"></math-quiz>`,
  );
  const hues = [];
  const look = async () =>
    hues.push(
      await part(page, 'picture').evaluate(
        picture => getComputedStyle(picture.querySelector('[part~=first], [part=jumps]')).color,
      ),
    );
  await press(page, 'start');
  await look();
  for (const typed of [14, 1]) await enter(page, typed);
  await look();
  expect(hues).toEqual(['rgb(1, 0, 0)', 'rgb(2, 0, 0)']);
});

test('a picture has as many dots as its fact', async () => {
  const page = await kit.open('<math-quiz></math-quiz>');
  const dotsOf = async fact => {
    await call(page, 'restore', quizMissed(fact));
    await press(page, 'details');
    return part(page, 'dots').evaluateAll(groups =>
      groups.map(group => `${group.part[1]} ${new Set(group.getAttribute('d').match(/M[^h]+/g)).size}`),
    );
  };
  expect(await dotsOf('7x8')).toEqual(['first 40', 'second 16']);
  expect(await dotsOf('9x12')).toEqual(['first 108', 'spare 12']);
  // The sum under the ten-frames has one counter of each kind.
  expect(await dotsOf('6+8')).toEqual(['first 8', 'second 6', 'first 1', 'second 1']);
  expect(await dotsOf('56/8')).toEqual(['first 56']);
  expect(await dotsOf('0x5')).toEqual([]);
  expect(await dotsOf('47x6')).toEqual([]);
});

test('every language has its own words for each picture and strategy', async () => {
  const head = SCRIPT + LANGUAGES.map(lang => `<script src="/dist/locales/${lang}.js"></script>`).join('');
  const page = await kit.open('<math-quiz></math-quiz>', { head });
  await call(page, 'restore', quizMissed('7x8, 8+6, 14-6, 300x6, 52-6, 47x6, 47x10'));
  await press(page, 'details');
  const texts = [];
  for (const lang of ['en', ...LANGUAGES]) {
    await page.evaluate(value => (document.documentElement.lang = value), lang);
    const labels = await part(page, 'picture').evaluateAll(all => all.map(picture => picture.ariaLabel));
    texts.push(...labels, await part(page, 'strategy').allTextContents().then(String));
  }
  expect(new Set(texts).size).toBe(8 * (LANGUAGES.length + 1));
  expect(texts.filter(text => /[{}]|undefined/.test(text))).toEqual([]);
});
