import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import {
  answerPuzzle,
  call,
  eventTypes,
  part,
  pick,
  press,
  puzzleNumber,
  sessionOf,
  textOf,
} from '../../../test/support/play';
import { pairFor } from '../../../test/support/solve';

const kit = useBrowser();

async function started(attributes = '', options) {
  const page = await kit.open(`<math-game seed="week-3" ${attributes}></math-game>`, options);
  await press(page, 'start');
  return page;
}

async function summaryOf(page) {
  await part(page, 'summary').waitFor();
  return (await part(page, 'summary').innerText()).split(/\n+/);
}

const counters = async page => [await textOf(page, 'wins'), await textOf(page, 'losses')];

test('Start takes the place of the welcome', async () => {
  const page = await kit.open('<math-game><p slot="header">Class 3b</p></math-game>');
  expect([await textOf(page, 'title'), await textOf(page, 'prompt'), await sessionOf(page)]).toEqual([
    'Math Game',
    'Welcome to mini math game!',
    null,
  ]);
  await press(page, 'start');
  expect(await textOf(page, 'prompt')).toMatch(/^Select two numbers that add up to \d+$/);
  expect((await part(page, 'number').allTextContents()).join('')).toBe('123456789');
  expect([
    await part(page, 'start').count(),
    await counters(page),
    await page.getByText('Class 3b').isVisible(),
  ]).toEqual([0, ['Win 0', 'Lose 0'], true]);
});

test('a right pair is ticked, and a miss is corrected with a pair that works', async () => {
  const page = await started();
  const made = await answerPuzzle(page);
  expect(await textOf(page, 'correct')).toContain(`Right! ${pairFor(made).join(' + ')} = ${made}`);
  const missed = await answerPuzzle(page, false);
  const [, a, b, whole] = /(\d+) \+ (\d+) = (\d+)/.exec(await textOf(page, 'wrong')).map(Number);
  expect([a + b, whole, a === b, await counters(page)]).toEqual([missed, missed, false, ['Win 1', 'Lose 1']]);
});

test.each([
  ['Backspace', page => page.keyboard.press('Backspace'), ''],
  ['pressing the slot', page => press(page, 'filled'), ''],
  ['pressing the number again', page => pick(page, 4), 'Pick two different numbers'],
])('%s takes the first pick back', async (_, takeBack, hint) => {
  const page = await started();
  await pick(page, 4);
  expect([await textOf(page, 'selected'), await textOf(page, 'filled')]).toEqual(['4', '4']);
  await takeBack(page);
  expect([
    await part(page, 'selected').count(),
    await textOf(page, 'feedback'),
    (await sessionOf(page)).attempts,
  ]).toEqual([0, hint, []]);
});

test('with `doubles` the same number is the second pick', async () => {
  const page = await started('doubles');
  await pick(page, 4, 4);
  expect((await sessionOf(page)).attempts[0].operands).toEqual([4, 4]);
});

test('digit keys pick, and a held key or a digit with no button does not', async () => {
  const page = await started('difficulty="easy"');
  await page.keyboard.press('7');
  expect(await textOf(page, 'feedback')).toBe('Pick a number from 1 to 5');
  await page.keyboard.down('2');
  await page.keyboard.down('2');
  await page.keyboard.press('3');
  expect((await sessionOf(page)).attempts.map(attempt => attempt.operands)).toEqual([[2, 3]]);
});

test('on `hard` digits are typed, and Enter picks', async () => {
  const page = await started('difficulty="hard"');
  for (const key of ['1', '9', 'Backspace', '2', 'Enter', '7']) await page.keyboard.press(key);
  expect([await part(page, 'slot').allTextContents(), (await sessionOf(page)).attempts]).toEqual([['12', '7'], []]);
  await page.keyboard.press('Enter');
  expect((await sessionOf(page)).attempts[0].operands).toEqual([12, 7]);
});

describe('the analysis at the end', () => {
  const TITLE = 'Game Session Data Analysed:';
  const HIGH = 'Percentage of win for numbers greater than or equal to 10';
  const LOW = 'Percentage of win for numbers less than 10';

  test('before any play has two empty lists and no percentage', async () => {
    const page = await started();
    await pick(page, 1);
    await press(page, 'end');
    expect(await summaryOf(page)).toEqual([TITLE, 'Numbers you got correct: []', 'Numbers you got wrong: []']);
  });

  test('with only numbers below 10 has one percentage, to one decimal', async () => {
    const page = await started('difficulty="easy" questions="3"');
    const [a, b, c] = [await answerPuzzle(page), await answerPuzzle(page, false), await answerPuzzle(page)];
    expect(await summaryOf(page)).toEqual([
      TITLE,
      `Numbers you got correct: [${a}, ${c}]`,
      `Numbers you got wrong: [${b}]`,
      `${LOW}: 66.7%`,
    ]);
    expect((await sessionOf(page)).outcome).toBe('finished');
  });

  test('with only numbers from 10 up has the other, and shows 0%', async () => {
    const page = await started('difficulty="hard"');
    const asked = await answerPuzzle(page, false);
    await press(page, 'end');
    expect(await summaryOf(page)).toEqual([
      TITLE,
      'Numbers you got correct: []',
      `Numbers you got wrong: [${asked}]`,
      `${HIGH}: 0%`,
    ]);
  });

  test('after 500 puzzles wraps inside 500 × 500', async () => {
    const page = await started();
    await page.locator('math-game').evaluate(({ shadowRoot }) => {
      const keys = shadowRoot.querySelectorAll('[part~=number]');
      for (let i = 0; i < 1000; i++) keys[(i * 4) % 9].click();
    });
    await press(page, 'end');
    const lines = await summaryOf(page);
    expect([
      lines[1].split(',').length + lines[2].split(',').length,
      lines[3].split(':')[0],
      lines[4].split(':')[0],
    ]).toEqual([500, HIGH, LOW]);
    expect(await page.locator('math-game').boundingBox()).toMatchObject({ width: 500, height: 500 });
    expect(
      await part(page, 'frame').evaluateAll(frames => frames.map(frame => frame.scrollWidth - frame.clientWidth)),
    ).toEqual([0, 0]);
  });
});

test('New Game starts at once', async () => {
  const page = await started('questions="1"');
  const asked = await answerPuzzle(page, false);
  expect(await textOf(page, 'result')).toBe('0 of 1 right');
  await press(page, 'again');
  expect([await puzzleNumber(page), await counters(page)]).toEqual([asked, ['Win 0', 'Lose 0']]);
  expect(await eventTypes(page)).toEqual(['math-start', 'math-answer', 'math-end', 'math-start']);
});

test('a game restored after every pick ends as an unbroken one', async () => {
  const through = async interrupt => {
    const page = await started('questions="3"', { clock: true });
    for (const number of [1, 2, 5, 3, 9, 4]) {
      await page.clock.runFor(500);
      await pick(page, number);
      if (!interrupt) continue;
      const session = await sessionOf(page);
      await page.evaluate(() => (document.body.innerHTML = '<math-game difficulty="hard"></math-game>'));
      await call(page, 'restore', session);
    }
    return [await summaryOf(page), { ...(await sessionOf(page)), id: '' }];
  };
  expect(await through(true)).toEqual(await through(false));
});

test('"Practise my mistakes" drills the misses and leaves the game’s record alone', async () => {
  const page = await started('questions="3"');
  const [, missed] = [await answerPuzzle(page), await answerPuzzle(page, false), await answerPuzzle(page)];
  const [parent, summary] = [await sessionOf(page), await summaryOf(page)];
  await press(page, 'practise');
  expect([await answerPuzzle(page, false), await answerPuzzle(page), await textOf(page, 'prompt')]).toEqual([
    missed,
    missed,
    'Practice done!',
  ]);
  expect(await sessionOf(page)).toMatchObject({ practiceOf: parent.id, outcome: 'finished' });
  expect(await summaryOf(page)).toEqual(summary);
});
