// An answer as an xAPI interaction.
import { factsAskedBy } from '../games/facts';
import type { Attempt, GameName } from '../games/names';
import { answerText, questionText } from '../questions/question-text';
import { wordsOf } from '../questions/worded';
import type { SumAttempt } from '../record/sum-attempt';
import type { XapiActivity, XapiStatement } from './format';

/** What a statement says about one answer. */
export interface Interaction extends Pick<XapiStatement['result'], 'response' | 'success'> {
  readonly definition: XapiActivity['definition'];
}

const TYPE = 'http://adlnet.gov/expapi/activities/cmi.interaction';

const inAscii = (answer: string): string => answer.replace('−', '-');

/** The question of an attempt, and how it was answered. A store keeps one definition for each question, so no answer changes it. */
export function interactionOf(game: GameName, attempt: Attempt): Interaction {
  const question = factsAskedBy(game)?.questionOf(attempt);
  const { given, blank, correct, typed = `${given}` } = attempt as SumAttempt;
  // Without a question nothing is marked, and a dispute could still change `correct`.
  if (!question) return { definition: { type: TYPE, interactionType: 'numeric' }, response: typed };
  const { fact, asked } = question;
  const right = inAscii(answerText(question));
  const isNumeric = !/[/r]/.test(right);
  const text = fact.operator !== 'bond' && (wordsOf(fact) ?? questionText({ fact, asked }));
  return {
    definition: {
      type: TYPE,
      ...(text && { description: { und: text } }),
      interactionType: isNumeric ? 'numeric' : 'fill-in',
      correctResponsesPattern: [isNumeric ? `${right}[:]${right}` : right],
    },
    ...(!blank && { response: isNumeric && typed.includes('/') ? `${given}` : inAscii(typed) }),
    success: correct,
  };
}
