import type { EquationPicture } from './equation-picture';
import type { Problem, Sum } from './facts';
import type { FactPicture } from './picture';
import type { Question } from './question';
import type { TopicStrategyName } from './topic-strategy-name';

/** What to draw for a question. Later releases may add kinds. */
export type Picture = FactPicture | EquationPicture;

/** The ideas that strategies use. Later releases may add to them. */
export type StrategyName =
  | 'Same'
  | 'OneMore'
  | 'OneLess'
  | 'OnesOnly'
  | 'TensOnly'
  | 'HundredsOnly'
  | 'LargerFirst'
  | 'NearDouble'
  | 'Fill'
  | 'TakeAll'
  | 'TimesOne'
  | 'DivideOne'
  | 'Fives'
  | 'DoubleTwice'
  | 'MoveLeft'
  | 'MoveRight'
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
  | 'Remainder'
  | TopicStrategyName;

/** One way to work a question out from easier facts, as data that a language puts into words. */
export interface Strategy {
  readonly name: StrategyName;
  /** The numbers that its sentence names, in order. */
  readonly numbers: readonly number[];
  /** The sums to do, in order. The last is the question itself. */
  readonly steps: readonly Question<Sum>[];
  /** Null when no picture would help, or the numbers are too long to draw. */
  readonly picture: Picture | null;
}

/** A strategy for a two-number fact, whose steps stop short of the question itself. */
export interface Working extends Strategy {
  readonly steps: readonly Question<Problem>[];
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

/** The place of a number's last digit that is not 0: 10 for 350. For 0, it is 1. */
export function unitOf(number: number): number {
  return number > 0 && number % 10 === 0 ? 10 * unitOf(number / 10) : 1;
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

/** The sum of some numbers. */
export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
