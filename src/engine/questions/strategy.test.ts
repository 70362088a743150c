import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strategyFor } from '..';
import { range } from '../core/numbers';
import { deal } from '../topics/deal';
import { ALL_TOPICS } from '../topics/topics';
import { OPERATORS, partsOf, problemFrom } from './facts';
import { readQuestion } from './notation/read-question';
import { ASKED, typedQuestion } from './question';

// The test does its own arithmetic, so that it does not lean on the engine's.
const APPLY = { add: (a, b) => a + b, subtract: (a, b) => a - b, multiply: (a, b) => a * b, divide: (a, b) => a / b };
const SIGNS = { add: '+', subtract: '-', multiply: 'x', divide: '/' };
const numbersOf = ({ operator, operands }) => [...operands, APPLY[operator](...operands)];
const askedIn = ({ fact, asked }) => numbersOf(fact)[{ first: 0, second: 1, result: 2 }[asked]];
const givenIn = ({ fact, asked }) => numbersOf(fact).filter((_, i) => i !== { first: 0, second: 1, result: 2 }[asked]);
const written = ({ fact }) => `${fact.operands.join(SIGNS[fact.operator])}=${numbersOf(fact)[2]}`;
const total = numbers => numbers.reduce((a, b) => a + b, 0);
const sorted = numbers => [...numbers].sort((a, b) => a - b);
const areSame = (some, others) => `${sorted(some)}` === `${sorted(others)}`;
const digitAt = (number, unit) => Math.floor(number / unit) % 10;

const changesOnly =
  unit =>
  (_, { numbers: [start, , result] }) =>
    result - start === (digitAt(result, unit) - digitAt(start, unit)) * unit;

/** What each strategy's sentence claims about the question, given its numbers. */
const CLAIMS = {
  Same: ([n], { numbers }) => areSame(numbers, [n, n, 0]),
  OneMore: ([n], { answer, given }) => answer === n + 1 && areSame(given, [n, 1]),
  OneLess: ([n], { answer, given }) => answer === n - 1 && areSame(given, [n, 1]),
  OnesOnly: changesOnly(1),
  TensOnly: changesOnly(10),
  HundredsOnly: changesOnly(100),
  LargerFirst: ([n], { given, operator }) => operator === 'add' && n === given[1] && n > given[0],
  NearDouble: ([n], { answer, given }) => 2 * n + 1 === answer && given.includes(n),
  Fill: ([whole], { numbers, answer, given }) => whole === numbers[2] && given[0] + answer === whole,
  TakeAll: (_, { answer }) => answer === 0,
  MakeTen: ([ten], { steps }) => ten % 10 === 0 && numbersOf(steps[0].fact)[2] === ten,
  Ones: (_, { given, steps }) => areSame(steps[0].fact.operands, [given[0] % 10, given[1]]),
  CountOn: (numbers, { given, operator }) => operator === 'add' && `${numbers}` === `${given}`,
  CountBack: (numbers, { given, operator }) => operator === 'subtract' && `${numbers}` === `${given}`,
  CountUp: ([a, b], { answer, given }) => b - a === answer && areSame([a, b], given),
  Zero: (_, { given }) => given.includes(0),
  TimesOne: (_, { numbers, operator }) => operator === 'multiply' && numbers.slice(0, 2).includes(1),
  DivideOne: (_, { numbers, operator }) => operator === 'divide' && numbers[1] === 1,
  Fives: (_, { given }) => given.includes(5),
  Tens: (_, { given }) => given.includes(10),
  Double: ([n], { answer, given }) => 2 * n === answer && given.includes(n),
  DoubleTwice: ([n], { answer, given }) => 4 * n === answer && given.includes(n),
  Half: (_, { given }) => given.includes(5),
  Nine: ([n], { answer, given }) => 10 * n - n === answer && given.includes(9),
  MoveLeft: ([power], { answer, given }) => /^10+$/.test(power) && areSame(given, [answer / power, power]),
  MoveRight: ([power], { answer, given }) => /^10+$/.test(power) && areSame(given, [answer * power, power]),
  Split: ([n, ...parts], { given }) => given.includes(n) && parts.length > 1 && total(parts) === n,
  Round: ([n, a, b], { given }) => given.includes(n) && a > 1 && a * b === n,
  TimesFact: (_, { numbers, steps }) => areSame(numbersOf(steps[0].fact), numbers),
  GoesInto: ([a, b], { answer, given }) => a * answer === b && areSame([a, b], given),
  TakePart: (_, { given, steps }) => areSame(steps[0].fact.operands, given),
  JoinParts: (_, { answer, given }) => total(given) === answer,
};

/** The three numbers that a picture shows, beginning with the one that it marks as the answer. */
const SHOWN = {
  array({ groups, columns, unit = 1, asked }) {
    const [rows, across] = [total(groups), columns * unit];
    return (
      { rows: [rows, across, rows * across], columns: [across, rows, rows * across] }[asked] ?? [
        rows * across,
        rows,
        across,
      ]
    );
  },
  grid: ({ parts, by, asked }) =>
    asked ? [total(parts), by, total(parts) * by] : [total(parts) * by, by, total(parts)],
  frames: ({ groups: [a, b], asked }) => ({ first: [a, b, a + b], second: [b, a, a + b] })[asked] ?? [a + b, a, b],
  line({ stops, asked }) {
    const [start, end] = [stops[0], stops.at(-1)];
    return asked ? [end - start, start, end] : [end, start, Math.abs(end - start)];
  },
  chart: ({ rows: [a, b, c], shift }) => (shift ? [b, a, 10 ** Math.abs(shift)] : [c, a, b]),
  bond: ({ numbers, asked }) => [numbers[asked], ...numbers.filter((_, i) => i !== asked)],
};

/** What else must hold for a picture to be true, and to fit. */
const IS_SOUND = {
  array: ({ groups, columns, spareRows }) =>
    total(groups) * columns === 0 || Math.max(total(groups) + spareRows, columns) <= 12,
  grid: ({ parts }) => parts.length <= 3,
  frames: ({ groups }) => total(groups) <= 20,
  line: ({ stops }) =>
    [sorted(stops), sorted(stops).reverse()].some(order => `${order}` === `${stops}`) &&
    new Set(stops).size === stops.length &&
    stops.length <= 4,
  chart: ({ rows: [a, b, c], shift, operator }) =>
    shift ? Math.round(Math.log10(b / a)) === shift : APPLY[operator](a, b) === c,
  bond: ({ operator, numbers: [whole, ...parts] }) => APPLY[operator](...parts) === whole,
};

function showsQuestion(picture, { answer, given, operator }) {
  const [marked, ...others] = SHOWN[picture.kind](picture);
  // A long double is drawn as two lots.
  const isDoubled = operator === 'add' && given[0] === given[1] && areSame(others, [given[0], 2]);
  return marked === answer && (areSame(others, given) || isDoubled) && IS_SOUND[picture.kind](picture);
}

function faultsOf(question, mostSteps = Math.max(...partsOf(question.fact)) <= 20 ? 4 : 10) {
  const { name, numbers: named, steps, picture } = strategyFor(question);
  const about = {
    answer: askedIn(question),
    given: givenIn(question),
    numbers: numbersOf(question.fact),
    operator: question.fact.operator,
    steps,
  };
  const checks = {
    'whole numbers': steps.every(({ fact }) => numbersOf(fact).every(n => Number.isInteger(n) && n >= 0)),
    'ends on the question': JSON.stringify(steps.at(-1)) === JSON.stringify(question),
    'gives it only at the end': !steps.slice(0, -1).map(written).includes(written(question)),
    'is short': steps.length <= mostSteps,
    sentence: CLAIMS[name](named, about),
    picture: !picture || showsQuestion(picture, about),
  };
  return Object.keys(checks).flatMap(check =>
    checks[check] ? [] : `${written(question)}, ${question.asked}: ${check}`,
  );
}

const questionsOf = (operator, x, y) =>
  operator === 'divide' && x === 0 ? [] : ASKED.map(asked => ({ fact: problemFrom(operator, x, y), asked }));

const lacksPicture = question => !strategyFor(question).picture;

describe('every step, sentence and picture is true', () => {
  test.each(OPERATORS)('for every question that can %s parts up to 50', operator => {
    const questions = range(0, 50).flatMap(x => range(0, 50).flatMap(y => questionsOf(operator, x, y)));
    expect(questions.flatMap(question => faultsOf(question)).slice(0, 9)).toEqual([]);
    expect(questions.filter(lacksPicture).map(written)).toEqual([]);
  });

  test("for larger numbers, up to the longest in a teacher's list", () => {
    const round = fc.tuple(fc.nat(9), fc.nat(4)).map(([digit, zeros]) => digit * 10 ** zeros);
    const part = fc.oneof(fc.nat(12), fc.nat(100), fc.nat(1000), fc.nat(99_999), round);
    const property = fc.property(fc.constantFrom(...OPERATORS), part, part, (...fact) => {
      expect(questionsOf(...fact).flatMap(question => faultsOf(question))).toEqual([]);
    });
    fc.assert(property, { seed: 14, numRuns: 4000 });
  });

  test.each(ALL_TOPICS.filter(({ lesson }) => lesson === 'fact'))('in four steps at most, for $id', topic => {
    const questions = ['easy', 'medium', 'hard'].flatMap(level =>
      deal([topic], level, 'lessons', 334).map(typedQuestion),
    );
    expect(questions.flatMap(question => faultsOf(question, 4)).slice(0, 9)).toEqual([]);
    expect(questions.filter(lacksPicture).map(written)).toEqual([]);
  });
});

const strategyOf = text => strategyFor(readQuestion(text).value);

test.each([
  ['7x8', 'Split', '5x8=40 2x8=16 40+16=56 7x8=56', 'array'],
  ['8x7', 'Split', '8x5=40 8x2=16 40+16=56 8x7=56', 'array'],
  ['9x7', 'Nine', '10x7=70 70-7=63 9x7=63', 'array'],
  ['7x5', 'Fives', '7x5=35', 'array'],
  ['12x5', 'Half', '12x10=120 120/2=60 12x5=60', 'array'],
  ['4x7', 'DoubleTwice', '2x7=14 14+14=28 4x7=28', 'array'],
  ['47x6', 'Split', '40x6=240 7x6=42 240+42=282 47x6=282', 'grid'],
  ['300x6', 'Round', '3x6=18 18x100=1800 300x6=1800', 'array'],
  ['47x10', 'MoveLeft', '47x10=470', 'chart'],
  ['100x7', 'MoveLeft', '100x7=700', 'chart'],
  ['3400÷100', 'MoveRight', '3400/100=34', 'chart'],
  ['47x1', 'TimesOne', '47x1=47', 'grid'],
  ['1x?=8', 'TimesOne', '1x8=8', 'array'],
  ['47÷1', 'DivideOne', '47/1=47', 'grid'],
  ['8÷?=8', 'DivideOne', '8/1=8', 'array'],
  ['56÷8', 'TimesFact', '7x8=56 56/8=7', 'array'],
  ['240÷6', 'Round', '24/6=4 4x10=40 240/6=40', 'array'],
  ['84÷6', 'Split', '60/6=10 24/6=4 10+4=14 84/6=14', 'grid'],
  ['?x8=56', 'GoesInto', '5x8=40 2x8=16 5+2=7 7x8=56', 'array'],
  ['39+1', 'OneMore', '39+1=40', 'line'],
  ['5+3', 'CountOn', '5+1=6 6+1=7 7+1=8 5+3=8', 'frames'],
  ['8+6', 'MakeTen', '8+2=10 10+4=14 8+6=14', 'frames'],
  ['5+5', 'Double', '5+5=10', 'frames'],
  ['36+36', 'Double', '30+30=60 6+6=12 60+12=72 36+36=72', 'grid'],
  ['6+7', 'NearDouble', '6+6=12 12+1=13 6+7=13', 'frames'],
  ['7+120', 'LargerFirst', '120+7=127 7+120=127', 'chart'],
  ['38+27', 'CountOn', '38+20=58 58+2=60 60+5=65 38+27=65', 'line'],
  ['346+80', 'CountOn', '346+60=406 406+20=426 346+80=426', 'line'],
  ['14-6', 'MakeTen', '14-4=10 10-2=8 14-6=8', 'frames'],
  ['76-30', 'TensOnly', '70-30=40 76-30=46', 'chart'],
  ['67-28', 'CountBack', '67-20=47 47-7=40 40-1=39 67-28=39', 'line'],
  ['9-7', 'CountUp', '7+2=9 9-7=2', 'line'],
  ['52-48', 'CountUp', '48+2=50 50+2=52 2+2=4 52-48=4', 'line'],
  ['127-120', 'CountUp', '120+7=127 127-120=7', 'line'],
  ['503-498', 'CountUp', '498+2=500 500+3=503 2+3=5 503-498=5', 'line'],
  ['3+?=10', 'Fill', '3+7=10', 'frames'],
  ['13+?=20', 'Fill', '3+7=10 13+7=20', 'frames'],
  ['37+?=40', 'CountUp', '7+3=10 37+3=40', 'line'],
  ['62+?=100', 'CountUp', '62+8=70 70+30=100 8+30=38 62+38=100', 'line'],
  ['?-4=5', 'JoinParts', '5+4=9 9-4=5', 'bond'],
])('%s is taught by %s', (text, name, steps, kind) => {
  const strategy = strategyOf(text);
  expect([strategy.name, strategy.steps.map(written).join(' '), strategy.picture?.kind]).toEqual([name, steps, kind]);
});

test.each(['0x5', '5x0', '0x47', '0÷5'])('%s is pictured with no dots, not even faint ones', text => {
  const { groups, spareRows, columns } = strategyOf(text).picture;
  expect((total(groups) + spareRows) * columns).toBe(0);
});

test('a number that is within 9 of the one taken from it is never counted back in tens', () => {
  const pairs = [...range(20, 130), 499, 997].flatMap(b => range(1, 9).map(gap => `${b + gap}-${b}`));
  expect(pairs.filter(text => strategyOf(text).name !== 'CountUp')).toEqual([]);
});
