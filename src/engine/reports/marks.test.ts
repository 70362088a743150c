import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordOf } from '../../../test/support/records';
import { bondGame, quizGame, raceGame, resultOf } from '..';
import { finalisePractice } from '../practice/record';

test.each([
  ['no answer', bondGame, { questions: 3 }, '', null, false],
  ['a stopped game', bondGame, { questions: 3 }, '++', 66.67, false],
  ['a finished game', bondGame, { questions: 3 }, '---', 0, true],
  ['a short endless game', bondGame, {}, '+', 5, false],
  ['a long endless game', bondGame, {}, '+-'.repeat(20), 50, true],
  ['one right answer and End Game', quizGame, { questions: 4 }, '+', 25, false],
  ['a stopped race', raceGame, { target: 10 }, '++++-', 32, false],
  ['a won race', raceGame, { target: 4 }, '+-+++', 80, true],
  ['a race lost with no answer', raceGame, { rounds: 1, roundSeconds: 5 }, '~', 0, true],
])('the result of %s', (_, game, settings, marks, mark, complete) => {
  expect(resultOf(recordOf(game, settings, marks))).toEqual({ mark, complete, passed: complete });
});

test('a game passes at the pass mark exactly', () => {
  const session = recordOf(bondGame, { questions: 100 }, '+'.repeat(57) + '-'.repeat(43));
  const passes = [null, 57, 57.01, NaN].map(passMark => resultOf(session, { passMark }).passed);
  expect(passes).toEqual([true, true, false, false]);
});

test('a mark that is high enough does not pass before the end', () => {
  const session = recordOf(quizGame, { questions: 4 }, '+++', { end: false });
  expect(resultOf(session, { passMark: 50 })).toEqual({ mark: 75, complete: false, passed: false });
});

test('a finished drill of mistakes has no mark, and passes nothing', () => {
  let drill = quizGame.drill(
    recordOf(quizGame, { facts: '7x8', questions: 1 }, '-'),
    { id: 'd', startedAt: '2027-01-01' },
    0,
  );
  drill = quizGame.move(drill, { type: 'answer', given: 56 }, 1000);
  expect(drill.session.outcome).toBe('finished');
  expect(resultOf(drill.session)).toEqual({ mark: null, complete: false, passed: false });
});

test('a trick has no mark, and passes by being finished', () => {
  const session = JSON.parse(readFileSync('test/fixtures/session-v1-mystery-number.json', 'utf8'));
  const resultWhen = outcome => resultOf({ ...session, outcome }, { passMark: 100 });
  expect(resultWhen('finished')).toEqual({ mark: null, complete: true, passed: true });
  expect(resultWhen('ended')).toEqual({ mark: null, complete: false, passed: false });
});

test('a daily practice has a mark only once it has ended', () => {
  const running = { ...recordOf(quizGame, { questions: 200 }, '+', { end: false }), seed: 'own-practice:a' };
  expect([running, finalisePractice(running)].map(session => resultOf(session).mark)).toEqual([null, 10]);
});
