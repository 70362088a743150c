import { expect, test } from 'vitest';
import { recordOf } from '../../../test/support/records';
import { bondGame, quizGame } from '..';
import { shownScoreOf } from './session';

test.each([
  ['a stopped quiz', quizGame, { questions: 4 }, '+', { answered: 4, correct: 1 }],
  ['a quiz stopped before any answer', quizGame, { questions: 4 }, '', { answered: 0, correct: 0 }],
  ['a stopped game of bonds', bondGame, { questions: 10 }, '+-', { answered: 10, correct: 1 }],
  ['an endless game', bondGame, {}, '+-', { answered: 2, correct: 1 }],
])('the score that is shown for %s', (_, game, settings, marks, score) => {
  expect(shownScoreOf(recordOf(game, settings, marks))).toEqual(score);
});
