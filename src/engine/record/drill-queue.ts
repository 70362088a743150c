// What a game needs to play a drill. `drill.ts`, which makes one, loads later.
import { optional, type Shape } from '../core/shape';
import type { BaseSession } from './session';

/** A drill's queue after an answer: a right one leaves, and a missed one goes to the back. */
export function requeue<T>([asked, ...rest]: readonly T[], correct: boolean): T[] {
  return correct ? rest : [...rest, asked];
}

/** The check of a stored drill's queue. It may be empty only when the drill is over. */
export function queueCheck({ outcome }: BaseSession, isItem: (item: unknown) => boolean): Shape[string] {
  return optional(queue => Array.isArray(queue) && queue.every(isItem) && (queue.length > 0 || outcome !== 'playing'));
}
