import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerBond, begin, recordOf } from '../../../../test/support/records';
import { bondGame, puzzleSpan, readSession, topButton, workingPair } from '../..';
import { range } from '../../core/numbers';

const pick = (state, number, now = 0) => bondGame.move(state, { type: 'pick', number }, now);

function puzzles(settings, marks) {
  return recordOf(bondGame, settings, marks).attempts.map(attempt => attempt.expected);
}

describe.each([
  ['easy', false, 5, 3, 9],
  ['easy', true, 5, 2, 10],
  ['medium', false, 9, 3, 17],
  ['medium', true, 9, 2, 18],
  ['hard', false, 20, 3, 39],
  ['hard', true, 20, 2, 40],
])('%s, doubles %s', (difficulty, doubles, top, low, high) => {
  const { settings } = begin(bondGame, { difficulty, doubles }).session;

  test('asks all of its Puzzle Numbers and no others', () => {
    expect([topButton(settings), ...puzzleSpan(settings)]).toEqual([top, low, high]);
    expect(new Set(puzzles(settings, '+'.repeat(600)))).toEqual(new Set(range(low, high)));
  });

  test('never repeats the one before, whatever the player answers', () => {
    const property = fc.property(fc.string({ minLength: 1 }), fc.stringMatching(/^[+-]{40}$/), (seed, marks) => {
      const asked = puzzles({ ...settings, seed }, marks);
      expect(asked.filter((number, i) => number === asked[i - 1])).toEqual([]);
      expect(asked).toEqual(puzzles({ ...settings, seed }, '+'.repeat(40)));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('always has a pair that works, after any first pick', () => {
    for (const number of range(low, high)) {
      for (const first of range(1, top)) {
        const [a, b] = workingPair(settings, number, first);
        expect(a + b === number && Math.min(a, b) >= 1 && Math.max(a, b) <= top && (doubles || a !== b)).toBe(true);
      }
    }
  });

  test('marks every pair of buttons by its sum', () => {
    const state = begin(bondGame, settings);
    for (const a of range(1, top)) {
      for (const b of range(1, top).filter(other => doubles || other !== a)) {
        const expected = state.puzzleNumber;
        const attempt = {
          operator: 'add',
          operands: [a, b],
          expected,
          given: a + b,
          correct: a + b === expected,
          ms: 900,
        };
        expect(pick(pick(state, a, 400), b, 900).session.attempts).toEqual([attempt]);
      }
    }
  });
});

test('one number is never an answer, and can be taken back', () => {
  const picked = pick(begin(bondGame), 4);
  expect(picked.session).toMatchObject({ attempts: [], position: { pick: 4 } });
  for (const state of [pick(picked, 4), bondGame.move(picked, { type: 'unpick' }, 0)]) {
    expect(state.session).toMatchObject({ attempts: [], position: { pick: null } });
  }
});

test('a move that makes no sense changes nothing', () => {
  const state = begin(bondGame);
  for (const move of [
    { type: 'unpick' },
    { type: 'resume' },
    ...[0, 10, 1.5].map(number => ({ type: 'pick', number })),
  ]) {
    expect(bondGame.move(state, move, 5)).toBe(state);
  }
  const ended = bondGame.move(state, { type: 'end' }, 5);
  expect(pick(ended, 1)).toBe(ended);
});

test('it finishes after `questions` puzzles, and End Game leaves the open one uncounted', () => {
  expect(recordOf(bondGame, { questions: 3 }, '+-+').outcome).toBe('finished');
  expect(recordOf(bondGame, { questions: 3 }, '+-')).toMatchObject({ outcome: 'ended', attempts: { length: 2 } });
});

test('time out of sight is not counted', () => {
  const paused = bondGame.move(begin(bondGame), { type: 'pause' }, 1000);
  expect(bondGame.move(paused, { type: 'pause' }, 2000)).toBe(paused);
  const { session } = answerBond(bondGame.move(paused, { type: 'resume' }, 60_000), true, 500);
  expect([session.activeMs, session.attempts[0].ms]).toEqual([1500, 1500]);
});

test('a game restored after every pick ends as an unbroken one', () => {
  const numbers = [1, 2, 5, 5, 9, 3, 4, 6, 7, 1, 2, 8];
  const through = step =>
    numbers.reduce((state, number) => step(pick(state, number, state.at + 700)), begin(bondGame, { questions: 5 }));
  const restored = through(state => bondGame.restore(readSession(JSON.stringify(state.session)).value, 99));
  expect(restored).toEqual(through(state => state));
  expect(restored.session.outcome).toBe('finished');
});

test('a drill asks each missed Puzzle Number until it is made, and leaves the game alone', () => {
  const parent = recordOf(bondGame, { questions: 4, player: 'Zoë' }, '--++');
  const [first, second] = parent.attempts.map(attempt => attempt.expected);
  const name = { id: 'drill', startedAt: parent.startedAt };
  const { session } = [false, true, true].reduce(
    (state, right) => answerBond(state, right),
    bondGame.drill(parent, name, 0),
  );
  expect(session.attempts.map(attempt => attempt.expected)).toEqual([first, second, first]);
  expect(readSession(session).value).toMatchObject({
    id: 'drill',
    practiceOf: parent.id,
    outcome: 'finished',
    player: 'Zoë',
  });
  expect(bondGame.drill(recordOf(bondGame, {}, '++'), name, 0)).toBe(null);
});
