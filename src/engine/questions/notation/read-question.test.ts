import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { anySum, EXAMPLES, valueOf } from '../../../../test/support/equations';
import { answerText, answerTo, questionText, readQuestion } from '../..';
import { interactionId } from '../interaction-id';
import { packText, unpackText } from '../plain-symbols';
import { evaluate } from './evaluate';
import { compound } from './expression';
import { parse } from './parse';
import { questionFromId } from './question-from-id';
import { treeOf } from './question-tree';
import { storedText } from '../question-text';
import { readList } from './read-list';
import { orFault } from './refusal';

function read(text, lang) {
  const { ok, value, error } = readQuestion(text, lang);
  return ok ? [questionText(value), answerText(value)] : error.entry.fault;
}

test.each([
  ...EXAMPLES,
  ['0.1 + 0.2', '0.1 + 0.2 = ?', '0.3'],
  ['4.35 × 100', '4.35 × 100 = ?', '435'],
  ['17/5', '17 ÷ 5 = ?', '3.4'],
  ['56/8 = ?', '56 ÷ 8 = ?', '7'],
  ['-12/4', '−12 ÷ 4 = ?', '−3'],
  ['? = 3/4', '? = 3 ÷ 4', '0.75'],
  ['12 / 4 + 1', '12 ÷ 4 + 1 = ?', '4'],
  ['12/4+1', '12/4 + 1 = ?', '4'],
  ['3.4/10', '3.4 ÷ 10 = ?', '0.34'],
  ['¾ of 24', '3/4 of 24 = ?', '18'],
  ['1½ + ³⁄₄', '1 1/2 + 3/4 = ?', '9/4'],
  ['1/2 + 0.25', '1/2 + 0.25 = ?', '0.75'],
  ['1/3 + 0.5', '1/3 + 0.5 = ?', '5/6'],
  ['1/4 - 3/4', '1/4 − 3/4 = ?', '−1/2'],
  ['12 ÷ 1/2 of 4', '12 ÷ 1/2 of 4 = ?', '6'],
  ['-3²', '−3² = ?', '−9'],
  ['5 cubed', '5³ = ?', '125'],
  ['.5 + 02.50', '0.5 + 2.50 = ?', '3'],
  ['1 000 000 - 1', '1000000 − 1 = ?', '999999'],
  ['What is 7 times 8?', '7 × 8 = ?', '56'],
  ['Round 3.45 to the nearest tenth.', '3.45 to the nearest 0.1 = ?', '3.5'],
  ['4650 rounded to the nearest hundred', '4650 to the nearest 100 = ?', '4700'],
  ['-2.6 to the nearest 1', '−2.6 to the nearest 1 = ?', '−3'],
  ['25%', '25% = ?', '0.25'],
  ['1/8 = ?%', '1/8 = ?%', '12.5'],
  ['3/4 = 75%', '3/4 = ?%', '75'],
  ['0.75 = ?/4', '0.75 = ?/4', '3'],
  ['6/8 = 3/[ ]', '6/8 = 3/?', '4'],
  ['7/4 = 1 ?/4', '7/4 = 1 ?/4', '3'],
  ['? of 24 = 18', '? of 24 = 18', '3/4'],
  ['1/4 of ? = 6', '1/4 of ? = 6', '24'],
  ['?% of 80 = 20', '?% of 80 = 20', '25'],
  ['half of ? = 9', 'half of ? = 9', '18'],
  ['double ? = 9', 'double ? = 9', '4.5'],
  ['-? = 4', '−? = 4', '−4'],
  ['?³ = 27', '?³ = 27', '3'],
  ['?² = 0', '?² = 0', '0'],
  ['300 + … + 6 = 346', '300 + ? + 6 = 346', '40'],
  ['(10 - ?) x 2 = 6', '(10 − ?) × 2 = 6', '7'],
  ['10 = 3 + ?', '10 = 3 + ?', '7'],
  ['57/8 = 7 rem 1', '57 ÷ 8 = ? r ?', '7 r 1'],
  ['56 : 8 = ? r ?', '56 ÷ 8 = ? r ?', '7 r 0'],
  ['? ÷ 8 = 7 r 1', '? ÷ 8 = 7 r 1', '57'],
  ['57 ÷ 8 = 7 r ?', '57 ÷ 8 = 7 r ?', '1'],
  ['1/5 + 2/5 = 6/10', '1/5 + 2/5 = ?', '3/5'],
  ['3 - 8 = -5', '3 − 8 = ?', '−5'],
  ['a) 7 x 8 = ....', '7 × 8 = ?', '56'],
  ['(5) - 3', '(5) − 3 = ?', '2'],
  ['٢٥٪ of ٨٠', '25% of 80 = ?', '20'],
])('%s is %s, and its answer is %s', (typed, plain, answer) => {
  expect([read(typed), read(plain)]).toEqual([
    [plain, answer],
    [plain, answer],
  ]);
});

test('a two-number fact keeps its numbers, wherever its gap is', () => {
  expect(['7x8', '3+?=10', '?÷8=7'].map(text => readQuestion(text).value)).toEqual([
    { fact: { operator: 'multiply', operands: [7, 8] }, asked: 'result' },
    { fact: { operator: 'add', operands: [3, 7] }, asked: 'second' },
    { fact: { operator: 'divide', operands: [56, 8] }, asked: 'first' },
  ]);
});

test.each(
  Object.entries({
    unreadable: ['', '56', '-5', '7x', '(2+3', '2+3)', 'seven eights', '2(3+4)', '2^4', '3/4²', '3 of 4', '1 3/2 + 1'],
    wrong: ['7 x 8 = 54', '57 ÷ 8 = 7 r 2', '57 ÷ 8 = 6 r 9', '0.1 + 0.2 = 0.30001'],
    'no-gap': ['3/4 = 9/12', '8 + 4 = 7 + 5'],
    'no-answer': ['0 x ? = 5', '5 ÷ ? = 0', '0 ÷ ? = 5', '?² = -4', '?³ = 2'],
    'many-answers': ['0 x ? = 0', '0 ÷ ? = 0', '? + ? = 10', '?² = 49', '? to the nearest 10 = 50', '? ÷ 8 = 7 r ?'],
    'zero-divisor': ['5 ÷ 0', '0/0', '1/0 + 1', '? ÷ 0 = 5', '5 ÷ (2 - 2)', '5 ÷ 0 = ? r ?', '5 to the nearest 0'],
    'not-whole': ['1/2 = ?/5', '5.5 ÷ 2 = ? r ?', '? ÷ 8 = 7 r 9', '50 ÷ 8 = 7 r ?'],
    endless: ['10/3', '10 ÷ 3', '3 x ? = 1', '1/3 = ?%', '1 ÷ 128'],
    'too-long': [Array(16).fill(1).join('+'), '1+'.repeat(5000)],
    'too-deep': ['((((1+2))))', '('.repeat(150)],
    'too-large': ['1000000 x 1000000', '1/997 + 1/991'],
  }).flatMap(([fault, texts]) => texts.map(text => [text.slice(0, 40), fault, text])),
)('“%s” is refused as %s, and quoted', (quoted, fault, text) => {
  expect(readQuestion(text).error).toEqual({ code: 'question', entry: { text: quoted, fault } });
});

test.each(['5 + 3 = ? r ?', '? r ? = 57 ÷ 8', '7 r 1 = ?'])(
  '“%s” has a remainder without a division before it',
  text => {
    expect(read(text)).toBe('unreadable');
  },
);

test('a question has one tree, whether it is stored as numbers or as text, and a whole equation has no value', () => {
  const trees = ['3+?=10', '3+?=10.5'].map(text => treeOf(readQuestion(text).value));
  expect(trees).toEqual(['10', '10.5'].map(total => compound('equals', compound('add', '3', '?'), total)));
  expect(orFault(() => evaluate(parse('1 = 1')))).toBe('unreadable');
});

test('a fault in the code is not taken for a refusal', () => {
  expect(() => orFault(() => null.text)).toThrow(TypeError);
});

test.each([
  ['3,4x10', 'fr', '3.4 × 10 = ?'],
  ['3x1,5+2', 'de', '3 × 1.5 + 2 = ?'],
  ['3.125x10', 'de', '3.125 × 10 = ?'],
  ['250 000 + 0,5', 'fr', '250000 + 0.5 = ?'],
  ['250,000 + 1,000.5', 'en', '250000 + 1000.5 = ?'],
  ['2,50,000 + 1', 'hi', '250000 + 1 = ?'],
  ['1,200+1', 'not a language', '1200 + 1 = ?'],
])('%s in %s', (text, lang, plain) => {
  expect(read(text, lang)[0]).toBe(plain);
});

test('a decimal comma is refused in English', () => {
  expect(read('3,4x10', 'en')).toBe('unreadable');
});

describe('for any sum', () => {
  const SEEDED = { seed: 1, numRuns: 1500 };

  /** Whether a value is beyond the stated limits of an answer, in the form that it would take. */
  const isBeyond = (fault, value) =>
    fault === 'endless' ? !value.mul(1e6).mod(1).equals(0) : value.d > 1000n || `${value.n}`.length > 6;

  test('the answer is that of an independent evaluator', () => {
    let asked = 0;
    const property = fc.property(anySum, ({ text, value }) => {
      const { ok, value: question, error } = readQuestion(text);
      if (!ok) {
        expect([
          text,
          ['endless', 'too-large'].includes(error.entry.fault) && isBeyond(error.entry.fault, value),
        ]).toEqual([text, true]);
        return;
      }
      asked++;
      expect([text, valueOf(answerText(question)).toFraction()]).toEqual([text, value.toFraction()]);
      expect(answerTo(question)).toBe(value.valueOf() + 0);
    });
    fc.assert(property, SEEDED);
    expect(asked).toBeGreaterThan(SEEDED.numRuns / 2);
  });

  test('a number that is made the gap is found again', () => {
    let found = 0;
    const property = fc.property(anySum, fc.nat(), ({ text, value }, choice) => {
      const numbers = [...text.matchAll(/[\d.]+(?![\d.]| \d)/g)];
      const { 0: number, index } = numbers[choice % numbers.length];
      const {
        ok,
        value: question,
        error,
      } = readQuestion(`${text.slice(0, index)}?${text.slice(index + number.length)} = ${value.toFraction()}`);
      if (!ok) {
        expect([text, error.entry.fault]).toEqual([text, expect.stringMatching(/many-answers|too-long/)]);
        return;
      }
      found++;
      expect([text, valueOf(answerText(question)).equals(new Fraction(number))]).toEqual([text, true]);
    });
    fc.assert(property, SEEDED);
    expect(found).toBeGreaterThan(1000);
  });

  test('writing and reading agree: plain, stored, packed, and as an LMS names it', () => {
    const property = fc.property(anySum, fc.constantFrom('en', 'fr', 'de', 'ar'), ({ text }, lang) => {
      const { ok, value: question } = readQuestion(text);
      fc.pre(ok);
      const plain = questionText(question);
      expect(plain).toBe(`${text} = ?`);
      expect(readQuestion(plain, lang).value).toEqual(question);
      for (const list of [plain, storedText(question)]) expect(readList(list)).toMatchObject([{ question }]);
      expect(storedText(question)).toMatch(/^[ -+\--~]+$/);
      expect(unpackText(packText(plain))).toBe(plain);
      expect(interactionId(question)).toMatch(/^[a-z]+_\w{1,240}$/);
      expect(questionFromId(interactionId(question))).toEqual(question);
    });
    fc.assert(property, SEEDED);
  });
});

test.each(EXAMPLES)('%s is read back from its name in an LMS', text => {
  const { value } = readQuestion(text);
  expect(questionFromId(interactionId(value))).toEqual(value);
});

test('an equation’s name in an LMS can be read by a teacher, and a damaged one names nothing', () => {
  expect(interactionId(readQuestion('3/4 of 24').value)).toBe('equation_3_over_4_of_24_equals_gap');
  expect(['equation_5_divide_0_equals_gap', 'equation_x'].map(questionFromId)).toEqual([null, null]);
});

test('packing leaves out a character that the plain form lacks', () => {
  expect(unpackText(packText('2 + $3'))).toBe('2 + 3');
});

test('no text makes the reader throw', () => {
  const pieces = [
    '1',
    '0',
    '25',
    '.',
    ',',
    '/',
    '+',
    '-',
    'x',
    ':',
    '(',
    ')',
    '=',
    '?',
    '%',
    '²',
    '³',
    ' ',
    '\t',
    '\n',
  ];
  const text = fc.array(fc.constantFrom(...pieces, ' r ', ' of ', 'half ', ' nearest '), {
    maxLength: 12,
    size: 'max',
  });
  const property = fc.property(text, fc.constantFrom(undefined, 'en', 'fr'), (parts, lang) => {
    const list = readList(parts.join(''), lang);
    expect(readQuestion(parts.join(''), lang)).toHaveProperty('ok');
    for (const { question } of Array.isArray(list) ? list : [])
      expect(readList(storedText(question))).toMatchObject([{ question }]);
  });
  fc.assert(property, { seed: 1, numRuns: 20_000 });
});
