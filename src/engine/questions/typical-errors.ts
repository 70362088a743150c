// The errors that children make, by the shape of the question.
import { eitherSide, TYPICAL, type Slip } from './slips';

/** A wrong answer, a mistake, or false for one that does not apply to these numbers. */
type Wrong = number | Slip | false;

/** Gives the errors from the right answer and the question's numbers. */
type Errors = (answer: number, ...numbers: number[]) => Wrong[];

const scaled = (...factors: number[]): Slip[] => factors.map(times => ({ weight: TYPICAL / 2, times }));

/** A zero too many or too few, or a misplaced point. */
const MISPLACED = scaled(10, 0.1);

/** Where only the place of the digits is asked, a miscount is rare. */
const MOVED = [10, 0.1, 100, 0.01].map((times): Slip => ({ weight: 4 * TYPICAL, times }));

const WRONG_SIGN = { weight: TYPICAL, times: -1 };

const isPowerOfTen = (number: number): boolean => /^10+$/.test(`${number}`);

/** Works on each column by itself, with no carry or exchange. */
function byColumn(a: number, b: number, work: (x: number, y: number) => number): number {
  const scale = 10 ** Math.max(...[a, b].map(number => `${number}`.split('.')[1]?.length ?? 0));
  let total = 0;
  for (let place = 1; place <= Math.max(a, b) * scale + 0.5; place *= 10) {
    const [x, y] = [a, b].map(number => Math.floor(Math.round(number * scale) / place) % 10);
    total += work(x, y) * place;
  }
  return total / scale;
}

/** Adding or taking away: tens are taken for ones, or with small numbers the other operation is used. */
function misread(a: number, b: number, sign: number): Wrong {
  if (b % 10 === 0 && b < a) return a + (sign * b) / 10;
  return (a <= 10 || b === 1) && a - sign * b;
}

const adding: Errors = (sum, a, b) => [
  // Counts the starting number.
  sum <= 20 && sum % 1 === 0 && sum - 1,
  // Loses a carry.
  Math.max(a, b) > 10 || a % 1 > 0 ? byColumn(a, b, (x, y) => (x + y) % 10) : false,
  misread(a, b, 1),
];

const subtracting: Errors = (difference, a, b) => {
  if (difference < 0) return [WRONG_SIGN, -a - b];
  return [
    a <= 20 && a % 1 === 0 && difference + 1,
    // Takes the smaller digit from the larger, or exchanges without taking the ten away.
    byColumn(a, b, (x, y) => Math.abs(x - y)),
    byColumn(a, b, (x, y) => (x - y + 10) % 10),
    misread(a, b, -1),
  ];
};

const missingPart: Errors = (_, part, whole) => [
  // Adds the whole and the part.
  whole <= 20 && whole > 1 && whole + part,
  // Makes each column up to ten, and so makes 110.
  whole - part > whole / 10 && isPowerOfTen(whole * 10) && byColumn(whole, part, (x, y) => (x - y + 10) % 10) % whole,
];

/** The table of 10, 5 or 2 that a fact is in, if any. Its last digit would tell such a product from other numbers. */
export function patternedTable(a: number, b: number): number | undefined {
  return [10, 5, 2].find(table => Math.max(a, b) <= 12 && (a === table || b === table));
}

/** The products beside one in the tables. */
function neighbours(a: number, b: number): Slip[] {
  const table = patternedTable(a, b);
  if (table) return eitherSide(TYPICAL, table);
  return [1, -1].flatMap((step): Slip[] => [
    { weight: TYPICAL, plus: [step * b, 0], factors: [step, 0] },
    { weight: TYPICAL, plus: [step * a, 0], factors: [0, step] },
  ]);
}

const multiplying: Errors = (product, a, b) => {
  const [small, large] = [Math.min(a, b), Math.max(a, b)];
  if (large <= 12 && a % 1 === 0 && b % 1 === 0) return [...neighbours(a, b), small < 2 && a + b];
  if (isPowerOfTen(a) || isPowerOfTen(b)) return MOVED;
  if (a % 1 > 0 || b % 1 > 0) return [...MISPLACED, product + a, product - a];
  if (large % 10 === 0) return [...MISPLACED, product + large, product - large];
  const ones = (large % 10) * small;
  // Loses the carry, or multiplies only the tens.
  return [product - ones + (ones % 10), product - ones + (large % 10), product + small, product + 10];
};

const dividing: Errors = (quotient, a, b) => {
  if (isPowerOfTen(b) && (a > 120 || b > 10 || quotient % 1 > 0)) return MOVED;
  if (quotient % 1 > 0 || (quotient > 12 && quotient % 10 === 0)) return MISPLACED;
  // Divides each digit, and drops what is left over.
  return quotient > 12 ? [byColumn(a, 0, x => Math.floor(x / b))] : [quotient + 1, quotient - 1];
};

const missingFactor: Errors = (factor, known, product) => [factor + 1, factor - 1, product <= 30 && product - known];

/** One part of a number in its hundreds, tens and ones. */
const placeValue: Errors = () => scaled(10, 0.1, 0.01);

/** By the question's plain form, with `n` for each number and without a final `= ?`. */
const ERRORS: Readonly<Record<string, Errors | undefined>> = {
  // Overlooks the full ten-frame, or counts the empty cells.
  'count n': count => [count > 10 && count - 10, count > 5 && count < 10 && 10 - count],
  'n + n': adding,
  'n − n': subtracting,
  'n × n': multiplying,
  'n ÷ n': dividing,
  'n + ? = n': missingPart,
  '? + n = n': missingPart,
  'n − ? = n': (answer, whole, left) => [...subtracting(answer, whole, left), whole + left],
  '? − n = n': (answer, taken, left) => [Math.abs(left - taken), answer - 1],
  'n × ? = n': missingFactor,
  '? × n = n': missingFactor,
  'n ÷ ? = n': (answer, whole, quotient) => missingFactor(answer, quotient, whole),
  '? ÷ n = n': (_, divisor, quotient) => [...neighbours(divisor, quotient), divisor + quotient, quotient / divisor],
  'double n': (answer, n) => [answer + 2, answer - 2, n > 10 && answer - (n % 10), n > 10 && n % 10 > 4 && answer - 10],
  'half of n': (answer, n) => [n <= 20 && 2 * n, n > 20 && answer - 5, n > 20 && answer + (n % 10) / 2],
  'n + n + n': (sum, a, b, c) => (a < 100 ? [a + b, sum - 1] : [a + b / 10 + c, a + b / 10 + c * 10]),
  '? + n + n = n': placeValue,
  'n + ? + n = n': placeValue,
  'n + n + ? = n': placeValue,
  // Reads = as "the answer is", or adds every number.
  'n + n = ? + n': (_, a, b, c) => [a + b, a + b + c],
  'n + n = n + ?': (_, a, b, c) => [a + b, a + b + c],
  'n + ? = n + n': (_, a, b, c) => [b - a, b + c],
  // Rounds the other way.
  'n to the nearest n': (answer, n, unit) => [answer + (answer > n ? -unit : unit)],
  '−n + n': (_, a, b) => [WRONG_SIGN, -a - b],
  '−n − n': (_, a, b) => [WRONG_SIGN, b - a],
  'n²': (_, n) => [2 * n, n * (n - 1), n * (n + 1)],
  'n³': (_, n) => [3 * n, n * n, n ** 4],
  // Stops at one part, or finds the rest.
  'n/n of n': (answer, top, bottom, whole) => [whole / bottom, whole - answer, top === 1 && whole - bottom],
  // Divides by the percentage, takes it away, or finds the rest.
  'n% of n': (answer, percent, whole) => [whole / percent, whole - percent, whole - answer, ...MISPLACED],
  // Adds the same to top and bottom, or changes only one.
  'n/n = ?/n': (_, top, bottom, other) => [top + other - bottom, top],
  'n/n = n/?': (_, top, bottom, other) => [bottom + other - top, bottom],
  'n/n = ?%': (answer, top, bottom) => [Number(`${top}${bottom}`), top * 10, bottom, 100 - answer],
  'n/n': (_, top, bottom) => [Number(`${top}.${bottom}`), Number(`0.${top}${bottom}`), ...MISPLACED],
  'n = ?%': () => MISPLACED,
  'n = ?/n': (answer, decimal, bottom) => [Number(`${decimal}`.split('.')[1]), bottom - answer],
  'n% = ?/n': (answer, percent, bottom) => [percent, bottom - answer],
  // Works from left to right, or ignores the brackets.
  'n + n × n': (_, a, b, c) => [(a + b) * c],
  'n − n × n': (_, a, b, c) => [(a - b) * c],
  'n + n ÷ n': (_, a, b, c) => [(a + b) / c, b / c],
  '(n + n) × n': (_, a, b, c) => [a + b * c],
  'n × (n − n)': (_, a, b, c) => [a * b - c],
  '(n + n) ÷ n': (_, a, b, c) => [a + b / c, a + b],
};

/** In words or in any other shape: the wrong operation on the first two numbers. */
const wrongOperation: Errors = (answer, a, b) => [a + b, Math.abs(a - b), a * b <= 10 * answer && a * b];

/** The numbers in a question's plain form, without their signs. */
export function numbersIn(text: string): number[] {
  return (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
}

/** The typical errors for a question in the plain form, whose answer is one number. Some may be no number, or be right. */
export function typicalErrors(text: string, answer: number): Slip[] {
  const shape = text.replace(/\d+(\.\d+)?/g, 'n').replace(/ = \?$/, '');
  return (ERRORS[shape] ?? wrongOperation)(answer, ...numbersIn(text))
    .filter(wrong => wrong !== false)
    .map(wrong => (typeof wrong === 'number' ? { weight: TYPICAL, plus: [wrong - answer, 0] } : wrong));
}
