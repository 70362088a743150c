import { optional, type Shape } from '../core/shape';
import { questionId, type Question } from '../questions/question';
import type { BaseAttempt, BaseSession } from './session';

/** The first miss of each question, in order of play. */
export function firstMisses<A extends BaseAttempt>(attempts: readonly A[], questionOf: (attempt: A) => Question): A[] {
  const seen = new Set<string>();
  return attempts.filter(attempt => {
    const id = questionId(questionOf(attempt));
    return !attempt.correct && !seen.has(id) && seen.add(id);
  });
}

/** A drill's queue after an answer: a right one leaves, and a missed one goes to the back. */
export function requeue<T>([asked, ...rest]: readonly T[], correct: boolean): T[] {
  return correct ? rest : [...rest, asked];
}

/** The check of a stored drill's queue. It may be empty only when the drill is over. */
export function queueCheck({ outcome }: BaseSession, isItem: (item: unknown) => boolean): Shape[string] {
  return optional(queue => Array.isArray(queue) && queue.every(isItem) && (queue.length > 0 || outcome !== 'playing'));
}
