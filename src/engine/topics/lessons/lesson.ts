// What the lessons of topics are written with.
import type { Picture, Strategy } from '../../questions/strategy';
import type { Amount, BarsPicture } from '../../questions/equation-picture';

/** A question of a topic, taken apart. */
export interface Taught {
  /** Its plain form. */
  readonly text: string;
  /** Its numbers in order, without their signs. A fraction gives two. */
  readonly numbers: readonly number[];
  /** The value of its answer. */
  readonly answer: number;
}

/** A strategy, up to its last step, which is always the question. */
export interface Board {
  readonly name: Strategy['name'];
  readonly numbers?: readonly number[];
  /** Each is a question in the plain form. The notation works out its answer, so a step cannot be untrue. */
  readonly steps: readonly string[];
  readonly picture: Picture;
}

/** Teaches a question. It may rely on the rule of the question's topic. */
export type Lesson = (question: Taught) => Board;

/** A decimal without the noise of floating point. */
export const tidy = (value: number): number => Number(value.toFixed(6));

/** The sign of a question that adds or subtracts. */
export const signIn = (text: string): '+' | '−' => (text.includes('+') ? '+' : '−');

/** The operation of a question that adds or subtracts. */
export const operatorIn = (text: string): 'add' | 'subtract' => (text.includes('+') ? 'add' : 'subtract');

/** A number of the question, in a bar model. */
export const given = (value: number): Amount => ({ value });

/** The answer, in a bar model. */
export const wanted = (value: number): Amount => ({ value, isAnswer: true });

/** The bar model of `a + b` or `a − b`: the whole over its two parts. */
export function partsAndWhole(a: Amount, sign: '+' | '−', b: Amount, answer: number): BarsPicture {
  return { kind: 'bars', bars: sign === '+' ? [[wanted(answer)], [a, b]] : [[a], [wanted(answer), b]] };
}
