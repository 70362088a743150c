import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { tap } from '../../../test/support/click';
import {
  answerProblem,
  call,
  eventTypes,
  part,
  press,
  pressKeys,
  sessionOf,
  setHidden,
  textOf,
} from '../../../test/support/play';
import { quizPlayed } from '../../../test/support/sample-games';
import { answerTo } from '../../../test/support/solve';

const kit = useBrowser();

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const BONDS = 'operations="add" sums="10" missing="operand" questions="6"';

const open = (attributes, options) =>
  kit.open(`<math-quiz id="quiz" seed="week-3" ${attributes}></math-quiz>`, { clock: true, ...options });

async function running(attributes, options) {
  const page = await open(attributes, options);
  await press(page, 'start');
  await page.clock.runFor(3000);
  return page;
}

const rightAnswer = async page => answerTo(await textOf(page, 'prompt'));
const reviewOf = page =>
  part(page, 'review')
    .locator('tbody tr')
    .evaluateAll(rows => rows.map(({ cells }) => [cells[1].firstChild.textContent, cells[2].textContent]));

/** Two ways to answer that never touch the field, so they also show that the focus stays there. */
const HANDS = {
  keyboard: [{}, (page, answer) => pressKeys(page, ...String(answer), 'Enter')],
  touch: [
    PHONE,
    async (page, answer) => {
      for (const digit of String(answer)) await tap(part(page, 'key').nth('1234567890'.indexOf(digit)));
      await tap(part(page, 'submit'));
    },
  ],
};

describe.each(Object.entries(HANDS))('by %s', (_, [options, give]) => {
  test('bonds to 10 asks all six, marks each, and lists them at the end', async () => {
    const page = await running(BONDS, options);
    const rows = [];
    for (let i = 0; i < 6; i++) {
      const [asked, answer] = [await textOf(page, 'prompt'), await rightAnswer(page)];
      const fact = asked.replace('?', answer);
      expect([await textOf(page, 'round'), asked]).toEqual([
        `Question ${i + 1} / 6`,
        expect.stringMatching(/^(\? \+ \d+|\d+ \+ \?) = 10$/),
      ]);
      await give(page, i === 1 ? 12 : answer);
      rows.push([fact, i === 1 ? '✕ 12 Not quite.' : `✓ ${answer} Right!`]);
      if (i === 1)
        expect([await textOf(page, 'wrong'), await textOf(page, 'points')]).toEqual([
          expect.stringContaining(fact),
          'Points 1',
        ]);
    }
    const result = await textOf(page, 'result');
    await press(page, 'details');
    expect([result, await reviewOf(page)]).toEqual(['5 of 6 right', rows]);
  });

  test('the tables check warms up, shows no mark, and ends on its 25 answers', async () => {
    const page = await running('preset="tables-check"', options);
    for (let i = 1; i <= 3; i++) {
      expect(await textOf(page, 'round')).toBe(`Warm-up ${i} / 3`);
      await give(page, await rightAnswer(page));
      await page.clock.runFor(3000);
    }
    expect([await textOf(page, 'prompt'), await eventTypes(page)]).toEqual([
      'Warm-up done. Now it counts!',
      ['math-start'],
    ]);
    await pressKeys(page, 'Enter');
    for (let i = 1; i <= 25; i++) {
      await page.clock.runFor(2999);
      expect(await textOf(page, 'prompt')).toMatch(/^(Get ready|Time's Up)!$/);
      await page.clock.runFor(1);
      const marks = await page.locator('[part~=correct], [part~=wrong], [part~=points]').count();
      expect([await textOf(page, 'timer'), marks]).toEqual(['6', 0]);
      await (i === 4 ? page.clock.runFor(6000) : give(page, (await rightAnswer(page)) + Number(i === 9)));
    }
    const result = await textOf(page, 'result');
    await press(page, 'details');
    const rows = await reviewOf(page);
    expect([result, rows.length, rows[3][1]]).toEqual(['23 of 25 right', 25, '✕ No answer Not quite.']);
    expect(await eventTypes(page)).toEqual(['math-start', ...Array(25).fill('math-answer'), 'math-end']);
  });

  test('keys that come after the time ran out answer nothing, and hold the next question back', async () => {
    const page = await running('question-seconds="2"', options);
    await page.clock.runFor(3000);
    // A closed field is disabled to Playwright, so it would wait. A child does not.
    await (options.hasTouch ? tap(part(page, 'key').first()) : pressKeys(page, 5, 'Enter'));
    await page.clock.runFor(1400);
    expect([await textOf(page, 'prompt'), await part(page, 'answer').inputValue()]).toEqual(["Time's Up!", '']);
    await page.clock.runFor(100);
    await give(page, await rightAnswer(page));
    expect((await sessionOf(page)).attempts).toMatchObject([{ blank: true }, { correct: true }]);
  });
});

test('what is typed when the time runs out is the answer, even after a pause', async () => {
  const page = await running('question-seconds="6" questions="1" facts="7x8"');
  await page.keyboard.type('5');
  await page.clock.runFor(2000);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  expect(await textOf(page, 'prompt')).toBe('Paused');
  await press(page, 'start');
  await page.clock.runFor(3000);
  await page.keyboard.type('6');
  expect(await textOf(page, 'timer')).toBe('4');
  await page.clock.runFor(4000);
  expect([(await sessionOf(page)).outcome, await part(page, 'again').count()]).toEqual(['finished', 0]);
  await page.clock.runFor(1500);
  expect(await textOf(page, 'result')).toBe('1 of 1 right');
});

test('paused in its last second, the timer shows the two seconds that the question comes back with', async () => {
  const page = await running('question-seconds="6"');
  await page.clock.runFor(5500);
  await setHidden(page, true);
  await setHidden(page, false);
  expect([await textOf(page, 'prompt'), await textOf(page, 'timer')]).toEqual(['Paused', '2']);
});

test('with feedback at the end, an analysis beside the quiz gives nothing away', async () => {
  const page = await kit.open(
    '<math-quiz id="q" questions="2" feedback="end"></math-quiz><session-analysis for="q"></session-analysis>',
    { clock: true },
  );
  const [quiz, analysis] = ['math-quiz', '[for=q]'].map(selector => page.locator(selector));
  await press(quiz, 'start');
  for (const shown of ['No session to show yet.', '0 of 2 right']) {
    await answerProblem(quiz, false);
    await page.clock.runFor(500);
    expect(await textOf(analysis, 'frame')).toContain(shown);
  }
});

test('a quiz that is stopped early counts its stars and its result out of all the questions', async () => {
  const page = await running('');
  for (let i = 0; i < 5; i++) await answerProblem(page);
  await press(page, 'end');
  expect([await textOf(page, 'result'), await textOf(page, 'note'), await part(page, 'earned').count()]).toEqual([
    '5 of 20 right',
    'Not answered: 15',
    0,
  ]);
});

test('the player can take extra time, unless the quiz is locked or has no timer', async () => {
  const page = await open('preset="tables-check"');
  await press(page, 'settings');
  await page.getByLabel('2× time').check();
  await press(page, 'close');
  expect(await part(page, 'note').allTextContents()).toContain('Seconds for each question: 12');
  await call(page, 'start');
  expect([await textOf(page, 'timer'), (await sessionOf(page)).settings.timeFactor]).toEqual(['12', 2]);
  for (const attributes of ['preset="tables-check" locked', 'preset="tables-check" question-seconds="off"', '']) {
    const other = await open(attributes);
    await press(other, 'settings');
    expect(await part(other, 'options').count()).toBe(1);
  }
});

test('after its drill, the review is still of the quiz', async () => {
  const page = await open('');
  await call(page, 'restore', quizPlayed({ questions: 8, missing: 'operand' }));
  const rows = await reviewOf(page);
  await press(page, 'practise');
  await answerProblem(page);
  expect([await textOf(page, 'prompt'), await reviewOf(page)]).toEqual(['Practice done!', rows]);
});

test('a missing number is heard in words, and the longest question stays on one line', async () => {
  const page = await running('facts="99999x99999" missing="operand"', PHONE);
  expect(await page.locator('#question').textContent()).toMatch(
    /^ (what times 99999|99999 times what) equals 9999800001$/,
  );
  const lines = await part(page, 'prompt').evaluate(
    line => line.clientHeight / parseFloat(getComputedStyle(line).fontSize),
  );
  expect(lines).toBeLessThan(1.5);
});
