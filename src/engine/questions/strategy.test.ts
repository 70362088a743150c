import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strategyFor } from '..';
import { range } from '../core/numbers';
import { OPERATORS, partsOf, problemFrom } from './facts';
import { ASKED } from './question';
import { questionFromId } from './notation/question-from-id';

// The test does its own arithmetic, so that it does not lean on the engine's.
const APPLY = { add: (a, b) => a + b, subtract: (a, b) => a - b, multiply: (a, b) => a * b, divide: (a, b) => a / b };
const SIGNS = { add: '+', subtract: '-', multiply: 'x', divide: '/' };
const numbersOf = ({ operator, operands }) => [...operands, APPLY[operator](...operands)];
const askedIn = ({ fact, asked }) => numbersOf(fact)[{ first: 0, second: 1, result: 2 }[asked]];
const givenIn = ({ fact, asked }) => numbersOf(fact).filter((_, i) => i !== { first: 0, second: 1, result: 2 }[asked]);
const written = ({ fact }) => `${fact.operands.join(SIGNS[fact.operator])}=${numbersOf(fact)[2]}`;
const total = numbers => numbers.reduce((a, b) => a + b, 0);
const sorted = numbers => [...numbers].sort((a, b) => a - b);

/** What each strategy's sentence claims about the question, given its numbers. */
const CLAIMS = {
  Same: ([n], { answer, given }) => n === answer && given.includes(n),
  MakeTen: ([ten], { steps }) => ten % 10 === 0 && numbersOf(steps[0].fact)[2] === ten,
  Ones: (_, { given, steps }) => `${sorted(steps[0].fact.operands)}` === `${sorted(given.map(n => n % 10))}`,
  CountOn: ([a, b], { answer, given }) => a + b === answer && `${[b, a]}` === `${sorted(given)}`,
  CountBack: (numbers, { given, operator }) => operator === 'subtract' && `${numbers}` === `${given}`,
  CountUp: ([a, b], { answer, given }) => b - a === answer && `${[a, b]}` === `${sorted(given)}`,
  Zero: (_, { given }) => given.includes(0),
  Tens: (_, { given }) => given.includes(10),
  Double: ([n], { answer, given }) => 2 * n === answer && given.includes(n),
  Half: (_, { given }) => given.includes(5),
  Nine: ([n], { answer, given }) => 10 * n - n === answer && given.includes(9),
  Split: ([n, ...parts], { given }) => given.includes(n) && parts.length > 1 && total(parts) === n,
  Round: ([n, a, b], { given }) => given.includes(n) && a > 1 && a * b === n,
  TimesFact: (_, { numbers, steps }) => `${sorted(numbersOf(steps[0].fact))}` === `${sorted(numbers)}`,
  GoesInto: ([a, b], { answer, given }) => a * answer === b && `${sorted([a, b])}` === `${sorted(given)}`,
  TakePart: (_, { given, steps }) => `${sorted(steps[0].fact.operands)}` === `${sorted(given)}`,
  JoinParts: (_, { answer, given }) => total(given) === answer,
};

/** Whether a picture shows the question's own numbers. */
const SHOWS = {
  array: ({ groups, columns, spareRows }, { numbers, operator }) =>
    total(groups) * columns === numbers[operator === 'divide' ? 0 : 2] &&
    Math.max(total(groups) + spareRows, columns) <= 12,
  frames: ({ groups }, { given, answer }) => `${sorted(groups)}` === `${sorted(given)}` && answer <= 20,
  line({ stops }, { numbers, operator }) {
    const [low, high] = sorted([stops[0], stops.at(-1)]);
    const isInOrder = [sorted(stops), sorted(stops).reverse()].some(order => `${order}` === `${stops}`);
    const whole = numbers[operator === 'add' ? 2 : 0];
    return (
      isInOrder && high === whole && numbers.includes(low) && new Set(stops).size === stops.length && stops.length <= 4
    );
  },
  bond: ({ operator, numbers: [whole, ...parts], asked }, { answer, numbers }) =>
    APPLY[operator](...parts) === whole &&
    [whole, ...parts][asked] === answer &&
    `${sorted([whole, ...parts])}` === `${sorted(numbers)}`,
};

function faultsOf(question) {
  const { name, numbers: named, steps, picture } = strategyFor(question);
  const numbers = numbersOf(question.fact);
  const about = {
    answer: askedIn(question),
    given: givenIn(question),
    numbers,
    operator: question.fact.operator,
    steps,
  };
  // Every step but the last must be of use: a later one takes up its result, or one of its lots.
  const isUsed = ({ fact }, i) =>
    steps.slice(i + 1).some(later => numbersOf(fact).some(number => later.fact.operands.includes(number)));
  const checks = {
    'whole numbers': steps.every(({ fact }) => numbersOf(fact).every(n => Number.isInteger(n) && n >= 0)),
    'ends on the answer': askedIn(steps.at(-1)) === about.answer,
    'steps lead on': steps.slice(0, -1).every(isUsed),
    'is short': steps.length <= (Math.max(...partsOf(question.fact)) <= 20 ? 3 : 9),
    sentence: CLAIMS[name](named, about),
    picture: !picture || SHOWS[picture.kind](picture, about),
  };
  return Object.keys(checks).flatMap(check =>
    checks[check] ? [] : `${written(question)}, ${question.asked}: ${check}`,
  );
}

const questionsOf = (operator, x, y) =>
  operator === 'divide' && x === 0 ? [] : ASKED.map(asked => ({ fact: problemFrom(operator, x, y), asked }));

describe('every step, sentence and picture is true', () => {
  test.each(OPERATORS)('for every question that can %s parts up to 50', operator => {
    const questions = range(0, 50).flatMap(x => range(0, 50).flatMap(y => questionsOf(operator, x, y)));
    expect(questions.flatMap(faultsOf).slice(0, 9)).toEqual([]);
  });

  test("for larger numbers, up to the longest in a teacher's list", () => {
    const round = fc.tuple(fc.nat(9), fc.nat(4)).map(([digit, zeros]) => digit * 10 ** zeros);
    const part = fc.oneof(fc.nat(12), fc.nat(100), fc.nat(1000), fc.nat(99_999), round);
    const property = fc.property(fc.constantFrom(...OPERATORS), part, part, (...fact) => {
      expect(questionsOf(...fact).flatMap(faultsOf)).toEqual([]);
    });
    fc.assert(property, { seed: 14, numRuns: 4000 });
  });
});

test('every fact of the tables, and every sum within 20, has a picture', () => {
  const parts = range(0, 12).flatMap(x => range(1, 12).map(y => [y, x]));
  const questions = OPERATORS.flatMap(operator => parts.flatMap(pair => questionsOf(operator, ...pair)));
  expect(questions.filter(question => !strategyFor(question).picture).map(written)).toEqual([]);
});

test.each([
  ['multiply_7_8', 'Split', '5x8=40 2x8=16 40+16=56', 'array'],
  ['multiply_8_7', 'Split', '8x5=40 8x2=16 40+16=56', 'array'],
  ['multiply_9_7', 'Nine', '10x7=70 70-7=63', 'array'],
  ['multiply_6_5', 'Half', '6x10=60 60/2=30', 'array'],
  ['multiply_47_6', 'Split', '40x6=240 7x6=42 240+42=282', undefined],
  ['multiply_300_6', 'Round', '3x6=18 18x100=1800', undefined],
  ['add_8_6', 'MakeTen', '8+2=10 10+4=14', 'frames'],
  ['add_4_13', 'Ones', '3+4=7 10+7=17', 'frames'],
  ['add_487_296', 'CountOn', '487+200=687 687+90=777 777+3=780 780+3=783', undefined],
  ['subtract_14_6', 'MakeTen', '14-4=10 10-2=8', 'line'],
  ['subtract_9_7', 'CountUp', '7+2=9', 'line'],
  ['divide_56_8', 'TimesFact', '7x8=56', 'array'],
  ['divide_282_6', 'GoesInto', '40x6=240 7x6=42 40+7=47', undefined],
  ['add_8_6_second', 'CountUp', '8+2=10 10+4=14 2+4=6', 'bond'],
  ['subtract_9_4_first', 'JoinParts', '4+5=9', 'bond'],
  ['multiply_7_8_first', 'GoesInto', '5x8=40 2x8=16 5+2=7', 'bond'],
])('%s is taught by %s', (id, name, steps, kind) => {
  const strategy = strategyFor(questionFromId(id));
  expect([strategy.name, strategy.steps.map(written).join(' '), strategy.picture?.kind]).toEqual([name, steps, kind]);
});
