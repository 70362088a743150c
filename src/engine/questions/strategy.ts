import type { Problem, Sum } from './facts';
import type { Question } from './question';

/** Dots in rows. */
export interface ArrayPicture {
  readonly kind: 'array';
  /** The number of rows in each of one or two groups. */
  readonly groups: readonly number[];
  /** Faint rows under those, which do not count. */
  readonly spareRows: number;
  readonly columns: number;
}

/** Two lots of counters, which fill one or two ten-frames in order. */
export interface FramesPicture {
  readonly kind: 'frames';
  readonly groups: readonly [number, number];
}

/** Jumps along a number line. */
export interface LinePicture {
  readonly kind: 'line';
  /** Where the jumps start, then where each one lands. */
  readonly stops: readonly number[];
}

/** A whole over the two parts that make it. */
export interface BondPicture {
  readonly kind: 'bond';
  readonly operator: 'add' | 'multiply';
  /** The whole, then the parts. */
  readonly numbers: readonly [number, number, number];
  /** The place in `numbers` of the one that was asked for. */
  readonly asked: number;
}

/** What to draw for a fact. */
export type Picture = ArrayPicture | FramesPicture | LinePicture | BondPicture;

/** The ideas that strategies use. Later releases may add to them. */
export type StrategyName =
  | 'Same'
  | 'MakeTen'
  | 'Ones'
  | 'CountOn'
  | 'CountBack'
  | 'CountUp'
  | 'Zero'
  | 'Tens'
  | 'Double'
  | 'Half'
  | 'Nine'
  | 'Split'
  | 'Round'
  | 'TimesFact'
  | 'GoesInto'
  | 'TakePart'
  | 'JoinParts'
  | 'Steps'
  | 'Order'
  | 'Undo'
  | 'Scale'
  | 'Nearest'
  | 'Remainder';

/** One way to work a question out from easier facts, as data that a language puts into words. */
export interface Strategy {
  readonly name: StrategyName;
  /** The numbers that its sentence names, in order. */
  readonly numbers: readonly number[];
  /** The sums to do, in order. The number that the last one asks for is the answer. */
  readonly steps: readonly Question<Sum>[];
  /** Null for an equation, and when the numbers are too large to draw. */
  readonly picture: Picture | null;
}

/** A step of a strategy. */
export function step(
  operator: Problem['operator'],
  a: number,
  b: number,
  asked: Question['asked'] = 'result',
): Question<Problem> {
  return { fact: { operator, operands: [a, b] }, asked };
}

/** What each digit of a number is worth, without the zeros: 307 gives 300 and 7. */
export function placeValues(number: number): number[] {
  return [...`${number}`].map((digit, i, { length }) => Number(digit) * 10 ** (length - 1 - i)).filter(Boolean);
}

/** The running totals of some numbers, the first of them included. */
export function runningTotals(numbers: readonly number[]): number[] {
  let total = 0;
  return numbers.map(number => (total += number));
}

/** The steps that add some numbers up, one after another. */
export function addingUp(numbers: readonly number[]): Question<Problem>[] {
  const totals = runningTotals(numbers);
  return numbers.slice(1).map((number, i) => step('add', totals[i], number));
}
