import { expect, test } from 'vitest';
import { begin, recordOf } from '../../../test/support/records';
import { groupBy } from '../core/group-by';
import { playerKey } from '../core/names';
import {
  bondGame,
  bondScores,
  factGrids,
  factId,
  factsToPractise,
  fluencyOf,
  mysteryGame,
  paceOf,
  raceGame,
  solve,
  tallyOf,
} from '..';
import { addAttempts } from './analysis';
import { resultsFileName } from './file-name';

const SIGNS = { '+': 'add', '-': 'subtract', x: 'multiply', '/': 'divide' };

/** A race record from answers such as "7x8 wrong" or "3+4 3500" (milliseconds). */
function race(answers, settings) {
  const attempts = answers.map(text => {
    const [, a, sign, b, how = '1000'] = /^(\d+)(.)(\d+)(?: (\w+))?$/.exec(text);
    const problem = { operator: SIGNS[sign], operands: [Number(a), Number(b)] };
    return { ...problem, expected: solve(problem), correct: how !== 'wrong', ms: Number(how) || 1000 };
  });
  return { ...begin(raceGame, settings).session, attempts };
}

const gridsOf = (...sessions) => factGrids(tallyOf(sessions), sessions);

test('Puzzle Numbers are listed in order of play and scored on each side of 10', () => {
  const attempts = [
    [3, true],
    [12, true],
    [10, false],
    [9, true],
  ].map(([expected, correct]) => ({ expected, correct, ms: 5000 }));
  const tally = tallyOf([{ ...begin(bondGame).session, attempts }, race(['1+1']), begin(mysteryGame).session]);
  expect([tally.made, tally.missed]).toEqual([[3, 12, 9], [10]]);
  expect(bondScores(tally)).toEqual({ high: { answered: 2, correct: 1 }, low: { answered: 2, correct: 2 } });
  expect(fluencyOf(tally.facts.get('bond_12'))).toBe('fluent');
});

test.each([
  [[], 'unasked'],
  [['7x8 6000'], 'fluent'],
  [['7x8 6001'], 'slow'],
  [['7x8 6001', '8x7'], 'fluent'],
  [['7x8', '7x8', '8x7', '8x7 wrong'], 'missed'],
  [['7x8', '7x8', '8x7', '8x7', '8x7 wrong'], 'fluent'],
])('after %j, 7 × 8 is %s', (answers, fluency) => {
  expect(fluencyOf(tallyOf([race(answers)]).facts.get('multiply_7_8'))).toBe(fluency);
});

test('the five facts to practise are the most missed, then the slowest', () => {
  const tally = tallyOf([
    race(['1+1', '2+2 7000', '3+3 12000', '4+4 wrong', '5+5 wrong', '5+5 wrong', '6+6 8000', '7+7 6500']),
  ]);
  expect(factsToPractise(tally).map(count => count.fact.operands[0])).toEqual([5, 4, 3, 6, 2]);
});

test('pace is the mean time of equal stretches', () => {
  const tally = tallyOf([race(['1+1 1000', '1+1 3000', '1+1 500', '1+1 700'])]);
  expect(paceOf(tally, 2)).toEqual([
    { from: 1, to: 2, ms: 2000 },
    { from: 3, to: 4, ms: 600 },
  ]);
  expect([paceOf(tally).length, paceOf(tallyOf([]))]).toEqual([4, []]);
});

test('a tally that grows answer by answer equals one made at once', () => {
  const whole = recordOf(raceGame, {}, '+-~++-');
  expect(addAttempts(tallyOf([{ ...whole, attempts: whole.attempts.slice(0, 4) }]), whole, {}, 4)).toEqual(
    tallyOf([whole]),
  );
});

test('a grid spans what was asked, for each operation played', () => {
  const [add, subtract, divide] = gridsOf(race(['4+2', '9-3', '9-5', '12/4']));
  expect(add.axes).toEqual({ rows: [2, 3, 4], columns: [2, 3, 4] });
  expect([add.cells[0][2], add.cells[2][0]].map(factId)).toEqual(['add_2_4', 'add_2_4']);
  expect([subtract.axes, factId(subtract.cells[0][2])]).toEqual([
    { rows: [3, 4, 5], columns: [4, 5, 6] },
    'subtract_9_3',
  ]);
  expect(divide.cells.flat().map(factId)).toEqual(['divide_12_4']);
});

test('with `tables` the rows are the tables, unless another record asked outside them', () => {
  const chosen = race(['3x99', '7x2', '198/99'], { tables: '7 99' });
  for (const grid of gridsOf(chosen)) expect([grid.axes.rows, grid.axes.columns.length]).toEqual([[7, 99], 12]);
  expect(gridsOf(chosen, race(['2x2']))[0].axes).toBe(null);
});

test('a grid that would be mostly empty is a list, unless it is small', () => {
  const sevens = count => Array.from({ length: count }, (_, i) => `7x${i + 1}`);
  const hasAxes = (answers, tables) => gridsOf(race(answers, { tables }))[0].axes !== null;
  expect(hasAxes(['1+1', '0+19', '3+8', '9+9', '2+12', '5+6'])).toBe(false);
  expect([hasAxes(sevens(1), '7 20'), hasAxes(sevens(8), '7 20 30'), hasAxes(sevens(9), '7 20 30')]).toEqual([
    true,
    false,
    true,
  ]);
});

test('facts too far apart for a grid are listed in order', () => {
  const [{ axes, cells }] = gridsOf(race(['900+5', '5+700', '1+1', '40+60']));
  expect([axes, cells.map(row => row.map(factId))]).toEqual([
    null,
    [['add_1_1', 'add_5_700', 'add_5_900'], ['add_40_60']],
  ]);
});

test('the grid of Puzzle Numbers holds all that the settings allow', () => {
  const [bonds] = gridsOf(recordOf(bondGame, { difficulty: 'easy' }, '+'), race(['1+1']));
  expect(bonds.cells.flat().map(fact => fact.operands[0])).toEqual([3, 4, 5, 6, 7, 8, 9]);
});

test('spellings of one name group together', () => {
  expect(
    [...groupBy(['Zoë B', ' zoe\u0308  b', 'Zoe B', undefined], playerKey).values()].map(group => group.length),
  ).toEqual([2, 1, 1]);
});

test.each([
  [[{ player: 'Zoë', seed: 'week-3' }], 'Zoë-week-3.json'],
  [[{ seed: 'week 3' }], 'week-3.json'],
  [[{ player: '../आरव: "A"', seed: 'a/b' }], 'आरव-A-a-b.json'],
  [
    [
      { player: 'A', seed: 's' },
      { player: 'B', seed: 's' },
    ],
    's.json',
  ],
  [[{ seed: '???' }], 'results.json'],
])('%j is saved as %s', (sessions, name) => {
  expect(resultsFileName(sessions)).toBe(name);
});
