import { factsAskedBy } from '../../engine/games/facts';
import { lmsRulesFor } from '../../engine/games/marking';
import { answerTo } from '../../engine/questions/question';
import type { Answer } from '../../storage/lms-work';
import type { ScormDialect } from './api/dialects';
import type { Lms } from './api/lms';

/** An interaction's fields after its id, in the order that they must be set. */
function fieldsOf({ game, attempt, at }: Answer, dialect: ScormDialect): Record<string, string> {
  const fits = (value: number): boolean => Math.abs(value) <= dialect.maxAnswer;
  const question = factsAskedBy(game)?.questionOf(attempt);
  return {
    type: 'numeric',
    ...(question && { 'correct_responses.0.pattern': dialect.pattern(answerTo(question)) }),
    ...(!attempt.blank && fits(attempt.given) && { [dialect.response]: String(attempt.given) }),
    result: attempt.correct ? 'correct' : dialect.wrong,
    latency: dialect.duration(attempt.ms),
    [dialect.when]: dialect.time(new Date(at)),
  };
}

/** Appends answers to the LMS's interactions. They are optional in SCORM, so it stops at the first one that the LMS refuses. */
export function writeInteractions(lms: Lms, answers: readonly Answer[]): void {
  let count = answers.length > 0 ? parseInt(lms.get('cmi.interactions._count') ?? '') : NaN;
  for (const answer of answers) {
    const prefix = `cmi.interactions.${count}.`;
    const isUnderLimit = count++ < lms.dialect.maxInteractions;
    if (!isUnderLimit || !lms.set(`${prefix}id`, lmsRulesFor(answer.game).interactionId(answer.attempt))) return;
    for (const [name, value] of Object.entries(fieldsOf(answer, lms.dialect))) lms.set(prefix + name, value);
  }
}
