import { isWithin } from '../core/numbers';
import { isAmount, oneOf, type Shape } from '../core/shape';
import { OPERATORS, solve, type Problem } from '../questions/facts';
import { answerTo, questionAbout, type Asked, type Question } from '../questions/question';
import type { BaseAttempt } from './session';

/** One answer to a sum: a typed number, or a pair of picks in `<math-game>`. */
export interface SumAttempt extends BaseAttempt, Problem {
  /** The right answer, or the Puzzle Number. */
  readonly expected: number;
  /** Which operand was asked for. It is left out when the result was. */
  readonly asked?: Exclude<Asked, 'result'>;
  /** The race's round. */
  readonly round?: number;
}

/** The `given` of a blank attempt. No question has a negative answer. */
const NOTHING_GIVEN = -1;

/** The question that a typed answer replied to. */
export function typedQuestion({
  operator,
  operands,
  asked,
}: Pick<SumAttempt, keyof Problem | 'asked'>): Question<Problem> {
  return questionAbout({ operator, operands }, asked);
}

/** Marks a typed answer. `given` is null when nothing was typed, which makes a miss with `blank: true`. */
export function markAnswer(question: Question<Problem>, given: number | null, ms: number): SumAttempt {
  const { fact, asked } = question;
  const expected = answerTo(question);
  return {
    ...fact,
    ...(asked !== 'result' && { asked }),
    expected,
    given: given ?? NOTHING_GIVEN,
    correct: given === expected,
    ms,
    ...(given === null && { blank: true }),
  };
}

const isOperand = (value: unknown): boolean => isWithin(value, 0, 1e6);

/** The checks of a stored problem. */
export const PROBLEM_SHAPE: Shape = {
  operator: oneOf(OPERATORS),
  operands: (value, problem) =>
    Array.isArray(value) &&
    value.length === 2 &&
    value.every(isOperand) &&
    isWithin(solve(problem as unknown as Problem), 0, 1e12),
};

/** The checks that a stored attempt is marked and timed properly. */
export const MARKED_SHAPE: Shape = {
  correct: (value, { given, expected }) => value === (given === expected),
  ms: isAmount,
  blank: (value, { correct }) => value !== true || !correct,
};

/** The checks of a stored attempt that {@link markAnswer} made. */
export const TYPED_ATTEMPT_SHAPE: Shape = {
  ...PROBLEM_SHAPE,
  expected: (value, attempt) => value === answerTo(typedQuestion(attempt as unknown as SumAttempt)),
  given: Number.isSafeInteger,
  ...MARKED_SHAPE,
};
