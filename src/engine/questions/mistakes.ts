// The mistakes for each form of answer: a number, a fraction, or a quotient with a remainder.
import { answerValue, hasRemainder } from './answer-value';
import { MAX_DIGITS, MAX_PLACES } from './limits';
import { eitherSide, TYPICAL, type Mistakes, type Pair, type Slip } from './slips';
import { numbersIn, patternedTable, typicalErrors } from './typical-errors';

const ROUNDING = /^−?[\d.]+ to the nearest [\d.]+ =/;

const placesIn = (number: number | string): number => `${number}`.split('.')[1]?.length ?? 0;
const signed = (text: string): string => text.replace('-', '−');
const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The place of a number's last digit that is not 0. */
function lastPlace(number: number): number {
  return number % 1 === 0 ? 10 ** `${number}`.replace(/^.*[1-9]|^0$/, '').length : 10 ** -placesIn(number);
}

/** What a miscount is out by. Among round numbers it is round too, or the right answer would stand out. */
function stepOf(text: string, answer: number): number {
  const numbers = numbersIn(text);
  if (ROUNDING.test(text)) return numbers[1];
  if (/^double \d+ =/.test(text)) return 2;
  const table = /^\d+ × \d+ = \?$/.test(text) && patternedTable(numbers[0], numbers[1]);
  if (table) return table;
  if (/^[\d.+−=? ]+$/.test(text) && text.includes('.')) return Math.min(...[answer, ...numbers].map(lastPlace));
  const all = [Math.abs(answer), ...numbers];
  if (answer % 1 !== 0 || Math.max(...all) > 100) return lastPlace(answer);
  const isRound = (step: number): boolean => (text.includes('?%') ? [answer] : all).every(each => each % step === 0);
  return (Math.max(...all) > 20 && !/÷|of/.test(text) && [10, 5].find(isRound)) || 1;
}

/** Whether a question takes work in the next column too, where a slip is ten steps out. */
function hasTens(text: string, step: number): boolean {
  const large = numbersIn(text).filter(number => number > 12 * step);
  return !ROUNDING.test(text) && large.length > Number(/ [+−] /.test(text));
}

function numberMistakes(text: string, answer: string): Mistakes {
  const value = answerValue(answer);
  // A step must show within the digits that an answer can have.
  const [step] = [stepOf(text, value), lastPlace(value)].filter(each => each > Math.abs(value) / 10 ** MAX_DIGITS);
  const isCounting = /^count \d+ = \?$/.test(text);
  // Nobody is offered a kind of number that neither the question nor its answer has.
  const lowest = /−\d/.test(`${text} ${answer}`) ? -Infinity : Number(isCounting);
  const highest = isCounting ? Math.max(10, Math.ceil(value / 10) * 10) : Infinity;
  const hasDecimals = answer.includes('.') || (text.includes('.') && !/\?[/%]|\/\?|^“/.test(text));
  const places = hasDecimals ? Math.min(MAX_PLACES, Math.max(...[answer, ...numbersIn(text)].map(placesIn)) + 2) : 0;
  return {
    right: [value, 0],
    slips: [
      ...typicalErrors(text, value),
      ...eitherSide(3, step),
      ...eitherSide(1, 2 * step),
      ...(Math.abs(value) > 20 * step && hasTens(text, step) ? eitherSide(3, 10 * step) : []),
    ],
    write: ([number]) =>
      (number === value || (number >= lowest && number <= highest && placesIn(number) <= places)) &&
      signed(`${number}`),
  };
}

function remainderMistakes(text: string, answer: string): Mistakes {
  const [quotient, rest] = numbersIn(answer);
  // A remainder as large as the divisor could make the right answer in another form. Words do not tell the divisor.
  const divisor = Number(/^\d+ ÷ (\d+) =/.exec(text)?.[1] ?? rest + 2);
  return {
    right: [quotient, rest],
    slips: [
      // Counts up to the next multiple.
      { weight: TYPICAL, plus: [0, divisor - 2 * rest] },
      ...eitherSide(TYPICAL, 1),
      ...eitherSide(1, 2),
      ...eitherSide(3, 0, 1),
    ],
    write: ([times, left]) => times >= 0 && left >= Math.min(1, rest) && left < divisor && `${times} r ${left}`,
  };
}

/** `right` may have a larger bottom than the answer. `wrong` are the typical errors. */
function fractionMistakes(answer: string, right: Pair, wrong: readonly Pair[]): Mistakes {
  const typical = wrong.map(([top, bottom]): Slip => ({ weight: TYPICAL, plus: [top - right[0], bottom - right[1]] }));
  return {
    right,
    slips: [...typical, ...eitherSide(3, 1), ...eitherSide(1, 2), ...eitherSide(1, 0, 1)],
    write([top, bottom]) {
      if (bottom < 2 || top * right[0] <= 0) return false;
      const size = Math.abs(top);
      if (!answer.includes(' ') || size < bottom) return signed(`${top}/${bottom}`);
      return signed(`${Math.trunc(top / bottom)} ${size % bottom}/${bottom}`.replace(/ 0\/.*/, ''));
    },
  };
}

/** A sum or difference of two fractions. It stays over the common denominator, as a child first finds it. */
function fractionSumMistakes(text: string, answer: string): Mistakes {
  const [a, b, c, d] = numbersIn(text);
  const sign = text.includes('+') ? 1 : -1;
  const bottom = (b * d) / commonDivisor(b, d);
  const [first, second] = [(a * bottom) / b, (c * bottom) / d];
  // Works on tops and bottoms alike, leaves the tops as they were, or uses the other operation.
  const wrong: Pair[] = [
    [a + sign * c, Math.abs(b + sign * d)],
    [a + sign * c, bottom],
    [first - sign * second, bottom],
  ];
  return fractionMistakes(answer, [first + sign * second, bottom], wrong);
}

/** The mistakes for a question and its answer, both in the plain form. */
export function mistakesFor(text: string, answer: string): Mistakes {
  if (hasRemainder(answer)) return remainderMistakes(text, answer);
  const value = answerValue(answer);
  const isFractionSum = /^\d{1,3}\/([2-9]|\d{2,3}) [+−] \d{1,3}\/\d{1,3} = \?$/.test(text);
  if (isFractionSum && value !== 0) return fractionSumMistakes(text, answer);
  const bottom = Number(answer.split('/')[1]);
  if (!(bottom > 1) || value === 0) return numberMistakes(text, answer);
  const top = Math.round(value * bottom);
  // Gives the rest of the whole, or turns the fraction over.
  return fractionMistakes(
    answer,
    [top, bottom],
    [
      [bottom - top, bottom],
      [bottom, top],
    ],
  );
}
