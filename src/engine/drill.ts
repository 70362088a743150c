import { factId, type Fact } from './facts';
import type { SumAttempt } from './session';

/** The first miss of each fact, in order of play. */
export function firstMisses(attempts: readonly SumAttempt[], factOf: (attempt: SumAttempt) => Fact): SumAttempt[] {
  const seen = new Set<string>();
  return attempts.filter(attempt => {
    const id = factId(factOf(attempt));
    return !attempt.correct && !seen.has(id) && seen.add(id);
  });
}

/** A drill's queue after an answer: a right one leaves, and a missed one goes to the back. */
export function requeue<T>([asked, ...rest]: readonly T[], correct: boolean): T[] {
  return correct ? rest : [...rest, asked];
}
