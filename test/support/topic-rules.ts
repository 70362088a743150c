// What each topic must hold to, and a way to check an answer. Neither owes anything to the engine.
import Fraction from 'fraction.js';

const within = (n, min, max) => n >= min && n <= max;
const twoDigit = n => within(n, 10, 99);
const isWhole = Number.isInteger;
const oneFigure = n => /^[1-9]0*$/.test(`${n}`);
const inTables = n => isWhole(n) && within(n, 1, 12);
const tables = Array.from({ length: 11 }, (_, i) => i + 2);
const yearOfTable = n => ([2, 5, 10].includes(n) ? 2 : [3, 4, 8].includes(n) ? 3 : 4);

/** Each topic's year, the pattern of its questions, and a test of their numbers followed by those of the answer. */
export const TOPIC_RULES = {
  'bonds-10': [1, /^\d \+ \? = 10$/, a => a > 0],
  'add-10': [1, /^\d \+ \d = \?$/, (a, b, c) => c < 10],
  'subtract-10': [1, /^\d+ − \d = \?$/, a => a <= 10],
  'add-20': [1, /^\d+ \+ \d+ = \?$/, (a, b, c) => a <= 10 && b <= 10 && c > 10],
  'subtract-20': [1, /^\d+ − \d+ = \?$/, (a, b, c) => a > 10 && b <= 10 && c <= 10],
  ...Object.fromEntries(
    tables.flatMap(n => [
      [`times-${n}`, [yearOfTable(n), /^\d+ × \d+ = \?$/, (a, b, c) => [a, b].includes(n) && inTables(c / n)]],
      [`divide-${n}`, [yearOfTable(n), /^\d+ ÷ \d+ = \?$/, (a, b, c) => b === n && inTables(c)]],
    ]),
  ),
  'count-10': [1, /^count \d+ = \?$/, a => within(a, 1, 10)],
  'count-20': [1, /^count \d+ = \?$/, a => within(a, 11, 20)],
  'one-more-less': [1, /^\d+ [+−] 1 = \?$/, (a, b, c) => a <= 100 && c <= 100],
  'doubles-10': [1, /^double \d+ = \?$/, a => within(a, 1, 10)],
  'halves-20': [1, /^half of \d+ = \?$/, a => a % 2 === 0 && within(a, 2, 20)],
  'bonds-20': [2, /^\d+ \+ \? = 20$/, a => a < 20],
  'next-ten': [2, /^\d+ \+ \? = \d+0$/, (a, b, c) => b <= 100 && within(c, 1, 9)],
  'bonds-100-fives': [2, /^\d?[05] \+ \? = 100$/, a => a > 0],
  'add-three': [2, /^[1-9] \+ [1-9] \+ [1-9] = \?$/, () => true],
  'add-subtract-tens': [2, /^\d\d [+−] \d0 = \?$/, (a, b, c) => within(c, 1, 100)],
  'add-ones-crossing': [2, /^\d\d \+ \d = \?$/, (a, b, c) => (a % 10) + b > 10 && c < 100],
  'subtract-ones-crossing': [2, /^\d\d − \d = \?$/, (a, b) => a % 10 < b],
  'add-2digit': [2, /^\d\d \+ \d\d = \?$/, (a, b, c) => (a % 10) + (b % 10) < 10 && twoDigit(c)],
  'subtract-2digit': [2, /^\d\d − \d\d = \?$/, (a, b) => a % 10 >= b % 10 && a > b],
  'add-2digit-crossing': [3, /^\d\d \+ \d\d = \?$/, (a, b, c) => (a % 10) + (b % 10) >= 10 && c <= 100],
  'subtract-2digit-crossing': [3, /^\d\d − \d\d = \?$/, (a, b) => a % 10 < b % 10 && a > b],
  'place-value': [3, /^(\d00|\?) \+ (\d0|\?) \+ [\d?] = (\d{3}|\?)$/, (...all) => all.filter(oneFigure).length === 3],
  'doubles-50': [3, /^double \d+ = \?$/, a => within(a, 11, 50)],
  'halves-100': [3, /^half of \d+ = \?$/, a => a % 2 === 0 && within(a, 22, 100)],
  'bonds-100': [3, /^\d\d? \+ \? = 100$/, a => a % 5 > 0],
  'add-subtract-3digit': [3, /^\d{3} [+−] \d0{0,2} = \?$/, (a, b, c) => within(c, 1, 999)],
  'scaled-facts': [3, /^(\d0 × \d|\d × \d0|\d+0 ÷ \d) = \?$/, (a, b, c) => (a > c ? inTables(c / 10) : c % 10 === 0)],
  'unit-fractions-of': [3, /^1\/\d+ of \d+ = \?$/, (a, b, c, d) => isWhole(d)],
  'times-2digit': [4, /^\d\d × [2-9] = \?$/, a => a >= 13],
  'divide-2digit': [4, /^\d\d ÷ [2-9] = \?$/, (a, b, c) => isWhole(c) && c > 12],
  'bonds-1000': [4, /^\d\d?0 \+ \? = 1000$/, () => true],
  'times-divide-10-100': [4, /^\d+ [×÷] 100? = \?$/, (a, b, c) => isWhole(c)],
  'round-whole': [4, /^\d+ to the nearest 10{1,3} = \?$/, (a, b) => a % b > 0],
  'fractions-of': [4, /^\d+\/\d+ of \d+ = \?$/, (a, b, c, d) => a > 1 && a < b && isWhole(d)],
  'add-subtract-fractions': [4, /^\d+\/(\d+) [+−] \d+\/\1 = \?$/, (a, b, c, d, e, f) => e > 0 && f === b],
  balance: [4, /^[\d?]+ \+ [\d?]+ = [\d?]+ \+ [\d?]+$/, (a, b, c, d) => d > 0 && ![a, b, c].includes(d)],
  'decimal-bonds': [4, /^0\.\d\d? \+ \? = 1$/, a => a > 0],
  remainders: [5, /^\d+ ÷ \d = \? r \?$/, (a, b, c, d) => d > 0],
  'add-subtract-decimals': [5, /^\d\.\d\d? [+−] \d\.\d\d? = \?$/, (a, b, c) => c > 0],
  'decimals-10-100-1000': [5, /^[\d.]+ [×÷] 10{1,3} = \?$/, (a, b, c) => !isWhole(a) || !isWhole(c)],
  'round-decimals': [5, /^(\d+\.\d\d? to the nearest 1|\d\.\d\d to the nearest 0\.1) = \?$/, (a, b, c) => a !== c],
  'squares-cubes': [5, /^(\d+²|([1-5]|10)³) = \?$/, inTables],
  'large-numbers': [5, /^\d+0000 [+−] \d0{4,5} = \?$/, (a, b, c) => a <= 1e6 && within(c, 1, 1e6)],
  'equivalent-fractions': [
    5,
    /^\d+\/\d+ = (\?\/\d+|\d+\/\?)$/,
    (a, b, c, d) => isWhole(d) && new Set([a, b, c, d]).size > 2,
  ],
  negatives: [
    6,
    /^(−\d+ [+−] \d+|\d+ − \d+) = \?$/,
    (a, b, c) => (a < 0 || c < 0) && [a, b, c].every(n => within(n, -20, 20)),
  ],
  'times-decimals': [6, /^\d\.\d\d? × [2-9] = \?$/, () => true],
  'percentages-of': [6, /^\d+% of \d+ = \?$/, (a, b, c) => isWhole(c)],
  equivalents: [6, /^(\d\/\d+|0\.\d+) = \?%$|^(0\.\d+|\d+%) = \?\/\d+$/, (...all) => isWhole(all.pop())],
  'order-of-operations': [6, /^(?=.*[+−])(?=.*[×÷])[\d +−×÷()]+= \?$/, (a, b, c, d) => isWhole(d) && d > 0],
  'unlike-fractions': [6, /^\d+\/\d+ [+−] \d+\/\d+ = \?$/, (a, b, c, d, e) => b !== d && b <= 12 && d <= 12 && e > 0],
};

/** The numbers of a text, with their signs. */
export const numbersIn = text => text.match(/−?[\d.]+/g).map(number => Number(number.replace('−', '-')));

const REWRITES = [
  [/count /, ''],
  [/double/, '2 *'],
  [/half of/, '0.5 *'],
  [/(\d+)²/, '$1 * $1'],
  [/(\d+)³/, '$1 * $1 * $1'],
  [/%/, ' / 100'],
  [/(\d)\/(\d)/g, '$1 / $2'],
  [/of|×/g, '*'],
  [/÷/g, '/'],
  [/^−/, '0 - '],
  [/−/g, '-'],
];

const APPLY = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' };

/** Works out the last sign of the loosest kind, after the brackets. */
function valueOfSigns(text) {
  const bracket = /\(([^()]+)\)/.exec(text);
  if (bracket) return valueOfSigns(text.replace(bracket[0], valueOfSigns(bracket[1]).toFraction()));
  const [, left, sign, right] = /^(.+) ([+-]) (.+)$/.exec(text) ?? /^(.+) ([*/]) (.+)$/.exec(text) ?? [];
  return sign ? valueOfSigns(left)[APPLY[sign]](valueOfSigns(right)) : new Fraction(text);
}

function valueOfSide(side) {
  const [, number, unit] = /^(.+) to the nearest (.+)$/.exec(side) ?? [];
  if (unit) return new Fraction(number).div(unit).add(0.5).floor().mul(unit);
  return valueOfSigns(REWRITES.reduce((text, [from, to]) => text.replace(from, to), side));
}

/** Whether a question of a topic is true with an answer in its gap. */
export function isTrueWith(question, answer) {
  const [left, right] = question.replace(/\?( r \?)?/, answer).split(' = ');
  if (!right.includes('r')) return valueOfSide(left).equals(valueOfSide(right));
  const [whole, divisor, times, rest] = numbersIn(`${left} ${right}`);
  return rest < divisor && whole === divisor * times + rest;
}

/** Whether a question takes no thought: it has a 0, leaves 0, or multiplies, divides or comes to 1 by a rule. */
export const isTrivial = (question, answer) =>
  /(^|\s)0\s|[×÷] 1 |^1 ×/.test(question) || answer === '0' || (answer === '1' && /^(\d+) ÷ \1 /.test(question));
