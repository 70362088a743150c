// Questions for tests, with answers that owe nothing to the engine.
import fc from 'fast-check';
import Fraction from 'fraction.js';

/** What a teacher types, its plain form, and its answer. */
export const EXAMPLES = [
  ['3.4x10', '3.4 × 10 = ?', '34'],
  ['0.3+0.7', '0.3 + 0.7 = ?', '1'],
  ['34/100', '34 ÷ 100 = ?', '0.34'],
  ['3-8', '3 − 8 = ?', '−5'],
  ['-4+6', '−4 + 6 = ?', '2'],
  ['2+3x4', '2 + 3 × 4 = ?', '14'],
  ['(2+3)x4', '(2 + 3) × 4 = ?', '20'],
  ['4+7+6', '4 + 7 + 6 = ?', '17'],
  ['7^2', '7² = ?', '49'],
  ['3/4 of 24', '3/4 of 24 = ?', '18'],
  ['25% of 80', '25% of 80 = ?', '20'],
  ['half of 70', 'half of 70 = ?', '35'],
  ['double 35', 'double 35 = ?', '70'],
  ['1/5+2/5', '1/5 + 2/5 = ?', '3/5'],
  ['3/4+1/2', '3/4 + 1/2 = ?', '5/4'],
  ['3/4 = ?/12', '3/4 = ?/12', '9'],
  ['3 + __ = 10', '3 + ? = 10', '7'],
  ['☐ x 8 = 56', '? × 8 = 56', '7'],
  ['8 + 4 = ? + 5', '8 + 4 = ? + 5', '7'],
  ['57 ÷ 8 = ? r ?', '57 ÷ 8 = ? r ?', '7 r 1'],
  ['4698 to the nearest 100', '4698 to the nearest 100 = ?', '4700'],
  ['250000+50000', '250000 + 50000 = ?', '300000'],
  ['7x8', '7 × 8 = ?', '56'],
  ['8x7', '8 × 7 = ?', '56'],
];

/** Those as the value of `facts`. */
export const EXAMPLE_LIST = EXAMPLES.map(([typed]) => typed).join(', ');

/** The value of a plain answer without a remainder. */
export const valueOf = answer => new Fraction(answer.replace('−', '-'));

const term = (text, value) => ({ text, value });
const literal = text => term(text, new Fraction(text));
const between = (min, max) => fc.integer({ min, max });

const whole = between(0, 120).map(n => literal(`${n}`));
const decimal = fc.tuple(between(0, 40), between(1, 999)).map(([n, places]) => literal(`${n}.${places}`));
const fraction = fc.tuple(between(1, 12), between(2, 12)).map(([top, bottom]) => literal(`${top}/${bottom}`));
const mixed = fc.tuple(between(1, 9), between(2, 8)).map(([n, bottom]) => literal(`${n} ${bottom - 1}/${bottom}`));
const percent = between(1, 120).map(n => term(`${n}%`, new Fraction(n, 100)));

const APPLY = { '+': 'add', '−': 'sub', '×': 'mul', '÷': 'div' };

/** Operands with signs between them, worked from the left. A division by zero becomes a product. */
const chain = (operand, signs) =>
  fc.tuple(operand, fc.array(fc.tuple(fc.constantFrom(...signs), operand), { maxLength: 2 })).map(([first, rest]) =>
    rest.reduce((left, [wanted, right]) => {
      const sign = wanted === '÷' && right.value.equals(0) ? '×' : wanted;
      return term(`${left.text} ${sign} ${right.text}`, left.value[APPLY[sign]](right.value));
    }, first),
  );

function sums(depth) {
  const brackets = depth > 0 ? [sums(depth - 1).map(({ text, value }) => term(`(${text})`, value))] : [];
  const base = fc.oneof(whole, whole, decimal, ...brackets);
  const factor = fc.oneof(
    { arbitrary: base, weight: 8 },
    fraction,
    mixed,
    base.map(({ text, value }) => term(`−${text}`, value.neg())),
    base.map(({ text, value }) => term(`${text}²`, value.pow(2))),
    whole.map(({ text, value }) => term(`${text}³`, value.pow(3))),
    base.map(({ text, value }) => term(`half of ${text}`, value.div(2))),
    base.map(({ text, value }) => term(`double ${text}`, value.mul(2))),
    fc.tuple(fc.oneof(fraction, percent), base).map(([a, b]) => term(`${a.text} of ${b.text}`, a.value.mul(b.value))),
  );
  return chain(chain(factor, ['×', '÷']), ['+', '−']);
}

/** Any sum in the plain form, with its value from fraction.js. It has at least one step, and fits in a question. */
export const anySum = sums(1).filter(({ text }) => text.length <= 44 && /[+×÷²³a-z]| − /.test(text));
