import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerRace, begin, recordOf } from '../../../../test/support/records';
import { factId, raceGame, solve } from '../..';
import { range } from '../../core/numbers';
import { factIdOf } from '../../questions/fact-set';
import { urgencyOf } from '../../settings/time-limit';
import { drawProblem } from './problems';

const ALL = ['add', 'subtract', 'multiply', 'divide'];

function problems(settings, round, count = 1500) {
  const { session, listed } = begin(raceGame, settings);
  let drawn = null;
  return range(0, count - 1).map(index => (drawn = drawProblem(session, listed, round, index, drawn)).problem);
}

const operatorsIn = (settings, round) =>
  ALL.filter(operator => problems(settings, round, 60).some(p => p.operator === operator));
const spanOf = numbers => [Math.min(...numbers), Math.max(...numbers)];

test('the first rounds take the operations in turn, and later ones mix them', () => {
  for (const difficulty of ['medium', 'hard']) {
    expect(range(1, 8).map(round => operatorsIn({ difficulty }, round).join(' '))).toEqual([
      ...ALL,
      'add subtract',
      'multiply divide',
      ALL.join(' '),
      ALL.join(' '),
    ]);
  }
});

test.each([
  [{ difficulty: 'easy' }, ['add', 'subtract']],
  [{ difficulty: 'easy', roundSeconds: 'off' }, ['add', 'subtract']],
  [{ roundSeconds: 'off' }, ALL],
  [{ timeFactor: 'off' }, ALL],
  [{ difficulty: 'easy', operations: 'multiply divide' }, ['multiply', 'divide']],
  [{ difficulty: 'easy', tables: '7' }, ['multiply']],
  [{ sums: '10-20' }, ['add', 'subtract']],
  [{ sums: '10-20', tables: '7' }, ['add', 'subtract', 'multiply']],
  [{ tables: '7', operations: '÷' }, ['divide']],
])('%j asks %j in every round', (settings, operators) => {
  for (const round of [1, 3, 25]) expect(operatorsIn(settings, round)).toEqual(operators);
});

test.each([
  ['easy', [1, 25], [0, 10], [0, 6]],
  ['medium', [1, 7], [0, 10], [0, 6]],
  ['medium', [8, 12], [2, 15], [2, 9]],
  ['medium', [13, 19], [5, 15], [4, 11]],
  ['medium', [20, 100], [7, 30], [6, 15]],
  ['hard', [1, 7], [5, 15], [4, 11]],
  ['hard', [8, 100], [7, 30], [6, 15]],
])('%s, rounds %j, draws terms from %j and factors from %j', (difficulty, rounds, terms, factors) => {
  for (const round of rounds) {
    const asked = problems({ difficulty, operations: ALL }, round, 3000);
    const [add, subtract, multiply, divide] = ALL.map(operator =>
      asked.filter(problem => problem.operator === operator),
    );
    const parts = list => list.flatMap(problem => [problem.operands[1], solve(problem)]);
    expect(spanOf(add.map(solve))).toEqual(terms);
    expect(spanOf(parts(subtract))).toEqual(terms);
    expect(spanOf(multiply.flatMap(problem => problem.operands))).toEqual(factors);
    expect(spanOf(parts(divide))).toEqual(factors);
    if (factors[0] === 0) expect(Math.max(...asked.map(solve))).toBe(10);
  }
});

test('`tables` gives one factor or the divisor, and `sums` bounds the sum and the minuend', () => {
  for (const problem of problems({ tables: '13, 99', sums: '10-20', operations: ALL }, 1)) {
    const [a, b] = problem.operands;
    const whole = { add: a + b, subtract: a }[problem.operator];
    const [other, table] = problem.operator === 'divide' ? [a / b, b] : spanOf([a, b]);
    expect(
      whole === undefined ? [13, 99].includes(table) && other >= 1 && other <= 12 : whole >= 10 && whole <= 20,
    ).toBe(true);
  }
});

test('no problem is negative, has a remainder or repeats, and one in ten at most has a zero', () => {
  const settings = fc.record({
    seed: fc.string({ minLength: 1 }),
    difficulty: fc.constantFrom('easy', 'medium', 'hard'),
    operations: fc.subarray(ALL),
    tables: fc.constantFrom('', '1', '99', '1-99', '7 8'),
    sums: fc.constantFrom('', '0-3', '3', '1000', '0-1000'),
    roundSeconds: fc.constantFrom(5, 'off'),
  });
  const property = fc.property(settings, fc.integer({ min: 1, max: 25 }), (raw, round) => {
    const asked = problems(raw, round, 60);
    const broken = asked.filter(
      (problem, i) =>
        ![...problem.operands, solve(problem)].every(number => Number.isInteger(number) && number >= 0) ||
        (i > 0 && factId(problem) === factId(asked[i - 1])) ||
        asked.slice(i, i + 10).filter(({ operands }) => operands.includes(0)).length > 1,
    );
    expect(broken).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('the timer is calm from 30 to 20, steady to 11 and urgent from 10, and in thirds for other lengths', () => {
  const expected = ['calm', 'calm', 'steady', 'steady', 'urgent', 'urgent'];
  expect([30, 20, 19, 11, 10, 0].map(seconds => urgencyOf(seconds, 30_000))).toEqual(expected);
  expect([5, 4, 3, 2, 1, 0].map(seconds => urgencyOf(seconds, 5000))).toEqual(expected);
});

test('with `noRepeats`, each round asks a whole table before any fact again, and starts afresh', () => {
  for (const seed of range(1, 50)) {
    const rules = { tables: '7', noRepeats: true, seed: `week-${seed}` };
    const ids = problems(rules, 2, 36).map(factIdOf);
    expect([0, 12, 24].map(from => new Set(ids.slice(from, from + 12)).size)).toEqual([12, 12, 12]);
    expect(ids.filter((id, i) => id === ids[i - 1])).toEqual([]);
  }
});

test('with `noRepeats`, round 2 is the same however round 1 went, and a record resumes at its problem', () => {
  const secondRound = ms => {
    let state = begin(raceGame, { tables: '7', noRepeats: true });
    while (state.session.position.round < 2) state = answerRace(state, true, ms);
    state = range(1, 2).reduce(next => answerRace(next, true, 100), state);
    expect(raceGame.restore(state.session, 0).drawn.problem).toEqual(state.drawn.problem);
    return state.session.attempts.filter(({ round }) => round === 2).map(factId);
  };
  expect(secondRound(2000)).toEqual(secondRound(9000));
});

test.each([{}, { noRepeats: true }, { adaptive: true }])('`facts` replaces the other choices, with %j', more => {
  const asked = facts =>
    recordOf(raceGame, { facts, tables: '3', roundSeconds: 'off', ...more }, '+-+'.repeat(20)).attempts.map(factIdOf);
  const three = asked('7x8, 0x5, 9+6');
  expect([[...new Set(three)].sort(), three.filter((id, i) => id === three[i - 1])]).toEqual([
    ['add_6_9', 'multiply_0_5', 'multiply_7_8'],
    [],
  ]);
  expect(new Set(asked('0x5'))).toEqual(new Set(['multiply_0_5']));
});
