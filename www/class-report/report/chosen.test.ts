import { expect, test } from 'vitest';
import { bookOf, listQuizOf } from '../../../test/support/class-records';
import { stateOf } from './fact-counts';
import { reportOf } from './report';

const quiz = (player, answers, lines) => listQuizOf(player, '+'.repeat(lines.length), { lines, answers });
const FACT = ['7x8', '56'];

test('chosen and typed answers are different activities, and the name says which was chosen', () => {
  const { activities } = reportOf(bookOf([quiz('Ada', 'type', [FACT]), quiz('Ben', 'choose', [FACT])]));
  expect(activities.map(({ settings }) => settings.includes('answers chosen from four')).sort()).toEqual([false, true]);
});

test.each([
  ['type', [FACT], 'fluent'],
  ['choose', [FACT], 'right'],
  ['choose', [FACT, FACT], 'fluent'],
])('with answers="%s", %j right is %s', (answers, lines, state) => {
  const [{ factCounts }] = reportOf(bookOf([quiz('Ada', answers, lines)])).pupils;
  expect(stateOf(factCounts.get('multiply_7_8'))).toBe(state);
});
