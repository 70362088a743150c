import { answerValue } from '../questions/answer-value';
import type { Sum } from '../questions/facts';
import type { Question } from '../questions/question';
import { answerText, questionText } from '../questions/question-text';
import { gcd } from '../topics/digits';

const SUM_OF_FRACTIONS = /^\d+\/(\d{1,3}) [+−] \d+\/(\d{1,3}) = \?$/;

/**
 * The sum or difference of two fractions over their lowest common denominator, where that is not the answer's simplest
 * form. A child who wrote 6/10 for 1/10 + 1/2 is right, and would mark it wrong against 3/5 alone.
 */
export function unsimplifiedAnswer(question: Question<Sum>): string | undefined {
  const [, first, second] = SUM_OF_FRACTIONS.exec(questionText(question))?.map(Number) ?? [];
  const answer = answerText(question);
  if (!first || answerValue(answer) <= 0) return undefined;
  const bottom = (first * second) / gcd(first, second);
  const unsimplified = `${Math.round(answerValue(answer) * bottom)}/${bottom}`;
  return unsimplified === answer ? undefined : unsimplified;
}
