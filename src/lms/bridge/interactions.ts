import { factsAskedBy } from '../../engine/games/facts';
import { lmsRulesFor } from '../../engine/games/marking';
import { answerTo } from '../../engine/questions/question';
import { wordsOf } from '../../engine/questions/worded';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import type { Answer } from '../../storage/lms-work';
import type { ScormDialect } from './api/dialects';
import type { Lms } from './api/lms';

/** SCORM 1.2 allows 255 characters. Only a question that is nearly all brackets, powers or other signs has a longer id. */
const MAX_ID_LENGTH = 255;

/** The right answer and the response, in ASCII. Either may be missing. */
function textsOf({ game, attempt }: Answer, { numeric }: ScormDialect): (string | undefined)[] {
  const sum = attempt as SumAttempt;
  if (sum.operator === 'equation') return [sum.answer, sum.typed].map(text => text?.replace('−', '-'));
  const question = factsAskedBy(game)?.questionOf(attempt);
  const [right, given] = [question && `${answerTo(question)}`, `${attempt.given}`];
  // A response that is too long does not change the type of a two-number fact.
  const isLeftOut = attempt.blank || (numeric.test(right ?? '0') && !numeric.test(given));
  return [right, isLeftOut ? undefined : given];
}

/** An interaction's fields after its id, in the order that they must be set. */
function fieldsOf(answer: Answer, dialect: ScormDialect): Record<string, string> {
  const { attempt, at } = answer;
  const [right, response] = textsOf(answer, dialect);
  const isNumeric = [right, response].every(text => !text || dialect.numeric.test(text));
  const description = dialect.hasDescription && wordsOf(attempt as SumAttempt);
  return {
    type: isNumeric ? 'numeric' : 'fill-in',
    ...(right && { 'correct_responses.0.pattern': isNumeric ? dialect.pattern(right) : right }),
    ...(response && { [dialect.response]: response }),
    result: attempt.correct ? 'correct' : dialect.wrong,
    latency: dialect.duration(attempt.ms),
    [dialect.when]: dialect.time(new Date(at)),
    ...(description && { description }),
  };
}

function idOf({ game, attempt }: Answer): string {
  const id = lmsRulesFor(game).interactionId(attempt);
  // An id that was cut short could name another question.
  return id.length > MAX_ID_LENGTH ? 'equation_long' : id;
}

/** Appends answers to the LMS's interactions. They are optional in SCORM, so it stops at the first one that the LMS refuses. */
export function writeInteractions(lms: Lms, answers: readonly Answer[]): void {
  let count = answers.length > 0 ? parseInt(lms.get('cmi.interactions._count') ?? '') : NaN;
  for (const answer of answers) {
    const prefix = `cmi.interactions.${count}.`;
    const isUnderLimit = count++ < lms.dialect.maxInteractions;
    if (!isUnderLimit || !lms.set(`${prefix}id`, idOf(answer))) return;
    for (const [name, value] of Object.entries(fieldsOf(answer, lms.dialect))) lms.set(prefix + name, value);
  }
}
