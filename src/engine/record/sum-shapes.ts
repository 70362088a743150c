// The checks of stored questions and answers. A game's first question does not need them.
import { isWithin } from '../core/numbers';
import { isAmount, isText, oneOf, type Fields, type Shape } from '../core/shape';
import { PLAIN_ANSWER } from '../questions/answer-value';
import { OPERATORS, solve, type Problem } from '../questions/facts';
import { MAX_QUESTION_LENGTH } from '../questions/limits';
import { typedQuestion } from '../questions/question';
import { markAnswer, type SumAttempt } from './sum-attempt';

const isOperand = (value: unknown): boolean => isWithin(value, 0, 1e6);
const isEquation = ({ operator }: Fields): boolean => operator === 'equation';
const isAnswer = (value: unknown): boolean => isText(value) && PLAIN_ANSWER.test(value);

/** The checks of a stored two-number fact. */
export const PROBLEM_SHAPE: Shape = {
  operator: oneOf(OPERATORS),
  operands: (value, problem) =>
    Array.isArray(value) &&
    value.length === 2 &&
    value.every(isOperand) &&
    isWithin(solve(problem as unknown as Problem), 0, 1e12),
};

/** The checks of a stored question. An equation is not solved again, so a record opens without the notation. */
export const QUESTION_SHAPE: Shape = {
  operator: oneOf([...OPERATORS, 'equation']),
  operands: (value, all) => (isEquation(all) ? Array.isArray(value) : PROBLEM_SHAPE.operands(value, all)),
  text: (value, all) => !isEquation(all) || (isText(value) && isWithin(value.length, 1, MAX_QUESTION_LENGTH)),
  answer: (value, all) => !isEquation(all) || isAnswer(value),
  asked: oneOf([undefined, 'first', 'second']),
};

/** The checks that a stored attempt is marked and timed properly. */
export const MARKED_SHAPE: Shape = {
  correct: (value, { given, expected }) => value === (given === expected),
  ms: isAmount,
  blank: (value, { correct }) => value !== true || !correct,
};

function markedAgain(stored: Fields): SumAttempt {
  const attempt = stored as unknown as SumAttempt;
  return markAnswer(typedQuestion(attempt), attempt.typed ?? null, 0);
}

/** The checks of a stored attempt that {@link markAnswer} made. */
export const TYPED_ATTEMPT_SHAPE: Shape = {
  ...QUESTION_SHAPE,
  expected: (value, all) => value === markedAgain(all).expected,
  typed: (value, all) => !isEquation(all) || (all.blank ? value === undefined : isAnswer(value)),
  given: (value, all) => (isEquation(all) ? value === markedAgain(all).given : Number.isSafeInteger(value)),
  ...MARKED_SHAPE,
  correct: (value, all) => value === (isEquation(all) ? markedAgain(all).correct : all.given === all.expected),
};
