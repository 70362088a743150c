import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applySteps, chainAt, undoSteps } from './chain';
import { range } from '../../core/numbers';
import { OPERATION_NAMES } from './operations';

const EASY = ['add', 'subtract', 'double'];
const MEDIUM = [...EASY, 'halve', 'multiply'];

describe.each([
  ['easy', 10, 3, 50, EASY],
  ['medium', 20, 5, 300, MEDIUM],
  ['hard', 100, 7, 2000, [...MEDIUM, 'divide', 'subtract-from']],
])('%s', (difficulty, top, length, ceiling, defaults) => {
  const chains = range(0, 599).map(index => chainAt({ seed: 'week-3', difficulty, operations: null }, index));

  /** The rules that a chain breaks, tried for every number in the range. */
  function faults(steps) {
    const trails = range(1, top).map(number =>
      range(0, length).map(count => applySteps(steps.slice(0, count), number)),
    );
    const sameAt = (i, j) => trails.every(trail => trail[i] === trail[j]);
    return [
      steps.length !== length && 'length',
      trails.flat().some(value => !Number.isInteger(value) || value < 0 || value > ceiling) && 'value out of bounds',
      range(2, length).some(i => sameAt(i, i - 2)) && 'a step undoes the one before',
      sameAt(0, length) && 'adds up to nothing',
      trails.some(trail => undoSteps(steps, difficulty, trail[length])?.at(-1).before !== trail[0]) && 'wrong reveal',
    ].filter(Boolean);
  }

  test('every chain keeps every rule for every number', () => {
    expect(chains.flatMap(faults)).toEqual([]);
  });

  test('there are hundreds of chains, from its own operations, and none follows itself', () => {
    const texts = chains.map(chain => JSON.stringify(chain));
    expect(new Set(texts).size).toBeGreaterThan(200);
    expect(texts.filter((text, i) => text === texts[i - 1])).toEqual([]);
    expect(new Set(chains.flat().map(step => step.operation))).toEqual(new Set(defaults));
  });

  test('every set of operations gives good chains for any seed, or none for any seed', () => {
    for (const bits of range(1, 2 ** OPERATION_NAMES.length - 1)) {
      const operations = OPERATION_NAMES.filter((_, i) => bits & (1 << i));
      const [first, second] = ['a', 'b'].map((seed, index) => chainAt({ seed, difficulty, operations }, index));
      expect(first === null, operations.join()).toBe(second === null);
      expect([first, second].filter(Boolean).flatMap(faults), operations.join()).toEqual([]);
    }
  });

  test('a result is revealed only when a number in the range gives it', () => {
    const property = fc.property(
      fc.constantFrom(...chains),
      fc.integer({ min: -5, max: ceiling + 5 }),
      (steps, result) => {
        const number = range(1, top).find(candidate => applySteps(steps, candidate) === result);
        expect(undoSteps(steps, difficulty, result)?.at(-1).before).toBe(number);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test('the working undoes each step, with its algebra', () => {
  const steps = [
    { operation: 'multiply', amount: 3 },
    { operation: 'subtract-from', amount: 500 },
  ];
  expect(undoSteps(steps, 'hard', 479)).toEqual([
    { step: steps[1], after: 479, before: 21, algebra: { times: -3, plus: 500 } },
    { step: steps[0], after: 21, before: 7, algebra: { times: 3, plus: 0 } },
  ]);
});
