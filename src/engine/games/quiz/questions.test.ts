import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { begin } from '../../../../test/support/records';
import { answerTo, factId, quizGame, quizQuestions, solve } from '../..';
import { range } from '../../core/numbers';
import { partsOf } from '../../questions/facts';
import { problemsIn } from '../../questions/fact-list';
import { everyProblem, factIdOf, isIn } from '../../questions/fact-set';
import { quizFacts } from './questions';
import { hasCheckWeights } from './tables-check';

const quiz = raw => begin(quizGame, raw).session;
const problems = raw => quizQuestions(quiz(raw)).map(({ fact }) => fact);
const spanOf = numbers => [Math.min(...numbers), Math.max(...numbers)];
const operatorsOf = list => [...new Set(list.map(({ operator }) => operator))].sort().join(' ');

const anyQuiz = fc.record({
  seed: fc.string({ minLength: 1 }),
  questions: fc.constantFrom(1, 20, 60),
  difficulty: fc.constantFrom('easy', 'medium', 'hard'),
  operations: fc.subarray(['add', 'subtract', 'multiply', 'divide']),
  tables: fc.constantFrom('', '', '1', '7', '7 8', '99'),
  sums: fc.constantFrom('', '', '0-3', '10'),
  factors: fc.constantFrom('', '', '0', '8', '0-3', '990-999'),
  facts: fc.constantFrom('', '', '', '0x0', '7x8 8x7', '0x5 0/5 5-5 0+0', '7x8 56/8'),
  missing: fc.constantFrom('result', 'operand', 'mixed'),
});

test('no fact comes twice until all have come, and never twice running unless it is the only one', () => {
  const property = fc.property(anyQuiz, raw => {
    const { settings } = quiz(raw);
    const topic = quizFacts(settings, problemsIn(settings.facts ?? ''));
    // In a list, each way round is a line of its own.
    const idOf = topic.listed ? factId : factIdOf;
    const size = new Set(everyProblem(topic).map(idOf)).size;
    const asked = problems(raw);
    const ids = asked.map(idOf);
    expect([ids.length, asked.every(isIn(topic))]).toEqual([raw.questions, true]);
    for (let from = 0; from < ids.length; from += size) {
      const run = ids.slice(from, from + size);
      expect(new Set(run).size).toBe(run.length);
    }
    expect(ids.filter((id, i) => id === ids[i - 1] && size > 1)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('every question has exactly one whole answer', () => {
  const property = fc.property(anyQuiz, raw => {
    for (const question of quizQuestions(quiz({ ...raw, questions: 12 }))) {
      const { fact, asked } = question;
      const answer = answerTo(question);
      const [a, b] = fact.operands;
      const fits = n =>
        (asked === 'result' ? n : solve({ ...fact, operands: asked === 'first' ? [n, b] : [a, n] })) === solve(fact);
      expect([answer >= 0 && Number.isInteger(answer), [answer, answer + 1, answer + 2].filter(fits)]).toEqual([
        true,
        [answer],
      ]);
      if (raw.missing === 'result') expect(asked).toBe('result');
      if (raw.missing === 'operand' && raw.facts !== '0x0' && factId(fact) !== 'multiply_0_0')
        expect(asked).not.toBe('result');
    }
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

test('a fact that comes back has another number missing', () => {
  const asked = missing => quizQuestions(quiz({ facts: '7x8', questions: 3, missing })).map(question => question.asked);
  expect(asked('mixed').sort()).toEqual(['first', 'result', 'second']);
  expect(new Set(asked('operand').slice(0, 2))).toEqual(new Set(['first', 'second']));
});

test.each([
  ['easy', 'add subtract', [0, 10]],
  ['medium', 'add divide multiply subtract', [2, 15]],
  ['hard', 'add divide multiply subtract', [5, 15]],
])('%s asks %s, with sums from %j', (difficulty, operators, sums) => {
  const asked = problems({ difficulty, questions: 200 });
  expect(operatorsOf(asked)).toBe(operators);
  expect(spanOf(problems({ difficulty, questions: 200, operations: '+' }).map(solve))).toEqual(sums);
});

test.each([
  [{ tables: '7' }, [7, 7], [1, 12]],
  [{ tables: '7', factors: '11-99' }, [7, 7], [11, 99]],
  [{ factors: '20-29' }, [2, 9], [20, 29]],
  [{ factors: '20-29', difficulty: 'easy' }, [1, 6], [20, 29]],
  [{ preset: 'tables-check' }, [2, 12], [2, 12]],
  [{ preset: 'tables-check', tables: '7' }, [7, 7], [2, 12]],
])('%j divides by %j, with answers from %j', (raw, tables, others) => {
  const parts = problems({ ...raw, operations: '÷', questions: 200 }).map(partsOf);
  expect([0, 1].map(side => spanOf(parts.map(pair => pair[side])))).toEqual([tables, others]);
});

test('a list replaces the other choices, and is asked the way round that it was written', () => {
  const asked = problems({ facts: '8x7, 56/8, 9+6', tables: '3', sums: '5', operations: '-', questions: 30 });
  expect([...new Set(asked.map(factId))].sort()).toEqual(['add_9_6', 'divide_56_8', 'multiply_8_7']);
});

test('zeros are spaced out while there are other facts to ask, in the largest topic too', () => {
  for (const sums of ['0-20', '0-1000']) {
    const zeros = problems({ sums, questions: 100 }).flatMap(({ operands }, i) => (operands.includes(0) ? i : []));
    expect(zeros.filter((place, i) => place - zeros[i - 1] < 10)).toEqual([]);
  }
});

describe('the tables check', () => {
  const CHECK = { preset: 'tables-check' };
  const LIMITS = [
    [[2], 0, 2],
    [[10], 0, 2],
    ...[3, 4, 5, 11].map(table => [[table], 1, 3]),
    ...[6, 7, 8, 9, 12].map(table => [[table], 2, 4]),
    [[2, 5, 10], 3, 7],
  ];

  test('has 25 different facts, and both factors keep to the limits and reach them', () => {
    const checks = range(1, 400).map(seed => problems({ ...CHECK, seed: `${seed}` }));
    expect(new Set(checks.map(check => new Set(check.map(factIdOf)).size))).toEqual(new Set([25]));
    expect([operatorsOf(checks.flat()), spanOf(checks.flat().flatMap(({ operands }) => operands))]).toEqual([
      'multiply',
      [2, 12],
    ]);
    for (const side of [0, 1]) {
      for (const [tables, fewest, most] of LIMITS) {
        const counts = checks.map(check => check.filter(({ operands }) => tables.includes(operands[side])).length);
        expect(spanOf(counts), `${tables}`).toEqual([fewest, most]);
      }
    }
  });

  test('sets defaults, and attributes beside it win, even at their usual default', () => {
    expect(quiz(CHECK).settings).toMatchObject({ questions: 25, questionSeconds: 6, feedback: 'end' });
    const own = { questions: 20, questionSeconds: 'off', feedback: 'each' };
    expect(quiz({ ...CHECK, ...own }).settings).toMatchObject(own);
  });

  test('loses its weights to another length or a choice of facts, and to nothing else', () => {
    const dropping = [
      { questions: 10 },
      { tables: 7 },
      { operations: 'x' },
      { sums: 10 },
      { factors: 3 },
      { facts: '7x8' },
      { adaptive: true },
    ];
    const keeping = [{}, { questions: 25 }, { questionSeconds: 'off' }, { missing: 'mixed' }, { feedback: 'each' }];
    const kept = list => list.filter(more => hasCheckWeights(quiz({ ...CHECK, ...more }).settings));
    expect([kept(dropping), kept(keeping)]).toEqual([[], keeping]);
    expect(operatorsOf(problems({ ...CHECK, sums: '0-20' }))).toBe('add subtract');
  });

  test('warms up as the real check does', () => {
    const warmUp = more =>
      quizGame
        .start({ ...quiz({ ...CHECK, ...more }), id: 'check', startedAt: '' }, 0)
        .warmUp.map(({ fact }) => factId(fact));
    expect(warmUp()).toEqual(['multiply_1_12', 'multiply_2_2', 'multiply_10_10']);
    expect(warmUp({ sums: 10 })).toEqual(['add_1_12', 'add_2_2', 'add_10_10']);
  });
});
