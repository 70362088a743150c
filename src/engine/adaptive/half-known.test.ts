import { expect, test } from 'vitest';
import { CHOOSERS } from '../../../bench/adaptive/choosers.js';
import { simulate } from '../../../bench/adaptive/simulate.js';
import * as engine from '..';
import { range } from '../core/numbers';
import { randomAt } from '../core/random';

test('a child who half knows two tables needs a fifth fewer questions than at random, and gets 75% right', () => {
  const trial = { pool: { settings: { operations: ['multiply'], tables: [7, 8] } }, ability: 1.5, rate: 0.4 };
  const [adaptive, random] = [CHOOSERS.adaptive, CHOOSERS.random].map(chooser =>
    range(0, 9).map(seed => simulate({ ...engine, randomAt }, trial, chooser, seed)),
  );
  const mean = (runs, key) => runs.reduce((sum, run) => sum + run[key], 0) / runs.length;
  expect(mean(adaptive, 'questions') / mean(random, 'questions')).toBeLessThanOrEqual(0.8);
  expect(mean(adaptive, 'success')).toBeGreaterThanOrEqual(0.75);
});
