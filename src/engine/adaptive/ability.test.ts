import { expect, test } from 'vitest';
import { range } from '../core/numbers';
import { bondFact, problemFrom } from '../questions/facts';
import { abilityAfter, abilityFrom, difficultyOf, DEFAULT_ABILITY } from './ability';

const times = (x, y) => problemFrom('multiply', x, y);

test('facts get harder from rules, through fives and squares, to large numbers and their inverses', () => {
  const facts = [times(10, 9), times(2, 3), times(5, 8), times(7, 7), times(6, 8), problemFrom('divide', 6, 8)];
  expect(facts.map(fact => difficultyOf(fact).toFixed(2))).toEqual(['0.00', '0.79', '1.20', '1.56', '1.70', '1.90']);
  expect(difficultyOf(bondFact(17))).toBeGreaterThan(difficultyOf(bondFact(5)));
});

test('a surprise moves the ability most, and less once many facts have been met', () => {
  const moved = (fact, correct, met = 0) => abilityAfter(DEFAULT_ABILITY, fact, correct, met) - DEFAULT_ABILITY;
  expect([moved(times(7, 8), true), moved(times(1, 8), true)]).toEqual([21, 1]);
  expect([moved(times(7, 8), false), moved(times(1, 8), false), moved(times(1, 8), false, 80)]).toEqual([
    -29, -49, -16,
  ]);
});

test('knowing hard facts shows more ability than knowing as many easy ones', () => {
  const table = x => range(2, 9).map(y => times(x, y));
  expect(abilityFrom(table(8), 6)).toBeGreaterThan(abilityFrom(table(2), 6));
  expect(abilityFrom(table(8), 6)).toBeGreaterThan(abilityFrom(table(8), 2));
  expect(abilityFrom([], 0)).toBeCloseTo(DEFAULT_ABILITY, -1);
});
