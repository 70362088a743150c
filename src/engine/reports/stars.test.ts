import { expect, test } from 'vitest';
import { recordOf } from '../../../test/support/records';
import { bondGame } from '..';
import { starsOf } from './stars';

test.each([
  [3, 0],
  [4, 1],
  [6, 1],
  [7, 2],
  [8, 2],
  [9, 3],
])('%i of 10 right earns %i stars', (right, stars) => {
  expect(starsOf(recordOf(bondGame, {}, '+'.repeat(right).padEnd(10, '-')))).toBe(stars);
});

test('a game that was stopped needs five answers, and one that was played through needs one', () => {
  const stars = (marks, settings = {}) => starsOf(recordOf(bondGame, settings, marks));
  expect([stars(''), stars('++++'), stars('+++++'), stars('+', { questions: 1 })]).toEqual([null, null, 3, 3]);
});
