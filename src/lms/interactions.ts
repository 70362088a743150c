import { bondFact, factId } from '../engine/facts';
import type { Attempt, GameName } from '../engine/session';
import type { Dialect } from './dialects';
import type { Lms } from './lms';

/** An answer that waits to be reported. */
export interface Answer {
  readonly game: GameName;
  readonly attempt: Attempt;
  readonly at: Date;
}

function idOf({ game, attempt }: Answer): string {
  if ('steps' in attempt) return `trick_${attempt.difficulty}`;
  return factId(game === 'math-game' ? bondFact(attempt.expected) : attempt);
}

/** An interaction's fields after its id, in the order that they must be set. */
function fieldsOf({ attempt, at }: Answer, dialect: Dialect): Record<string, string> {
  const fits = (value: number): boolean => Math.abs(value) <= dialect.largestAnswer;
  return {
    type: 'numeric',
    ...('expected' in attempt && { 'correct_responses.0.pattern': dialect.pattern(attempt.expected) }),
    ...(fits(attempt.given) && { [dialect.response]: String(attempt.given) }),
    result: attempt.correct ? 'correct' : dialect.wrong,
    latency: dialect.duration(attempt.ms),
    [dialect.when]: dialect.time(at),
  };
}

/** Appends answers to the LMS's interactions. They are optional in SCORM, so it stops where the LMS does. */
export function writeInteractions(lms: Lms, answers: readonly Answer[]): void {
  let count = answers.length > 0 ? parseInt(lms.get('cmi.interactions._count') ?? '') : NaN;
  for (const answer of answers) {
    const prefix = `cmi.interactions.${count}.`;
    const hasRoom = count++ < lms.dialect.mostInteractions;
    if (!hasRoom || !lms.set(`${prefix}id`, idOf(answer))) return;
    for (const [name, value] of Object.entries(fieldsOf(answer, lms.dialect))) lms.set(prefix + name, value);
  }
}
