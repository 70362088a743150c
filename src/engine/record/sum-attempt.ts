import { answerValue, isSameValue, PLAIN_ANSWER } from '../questions/answer-value';
import type { Sum } from '../questions/facts';
import { answerTo, flatten, typedQuestion, type FlatQuestion, type Question } from '../questions/question';
import type { BaseAttempt } from './session';

/** What the answer to a sum has, beside its question. */
interface SumAnswer extends BaseAttempt {
  /** The right answer, or the Puzzle Number. For an equation, this and `given` are only the nearest numbers. */
  readonly expected: number;
  /** For an equation, the answer given, in the plain form: `0.70`, `6/10` or `7 r 1`. A blank has none. */
  readonly typed?: string;
  /** The race's round. */
  readonly round?: number;
}

/** One answer to a sum: a typed number, or a pair of picks in `<math-game>`. */
export type SumAttempt = FlatQuestion & SumAnswer;

/** An answer to mark: a number, or text in the plain form of `answerText`. */
export type Given = number | string;

const plain = (given: unknown): string => String(given).replace('-', '−');

/** Whether something can be marked as an answer to a sum. A two-number fact takes only whole numbers. */
export function canMark({ operator }: Sum, given: unknown): given is Given {
  const text = plain(given);
  return (
    PLAIN_ANSWER.test(text) &&
    (operator === 'equation' || (!/[./r]/.test(text) && Number.isSafeInteger(answerValue(text))))
  );
}

/** Marks a typed answer. `answer` is null when nothing was typed, which makes a miss with `blank: true`. */
export function markAnswer(question: Question<Sum>, answer: Given | null, ms: number): SumAttempt {
  const { fact } = question;
  const expected = answerTo(question);
  const marked = { ...flatten(question), expected };
  if (answer === null) return { ...marked, given: expected === -1 ? -2 : -1, correct: false, ms, blank: true };
  const typed = plain(answer);
  const given = answerValue(typed);
  if (fact.operator !== 'equation') return { ...marked, given, correct: given === expected, ms };
  return { ...marked, given, typed, correct: isSameValue(typed, fact.answer), ms };
}

/** Whether an answer is the right one to the question that was missed. */
export function correctsMiss(miss: SumAttempt, given: unknown): boolean {
  return canMark(miss, given) && markAnswer(typedQuestion(miss), given, 0).correct;
}
