// All that a game needs to play a drill. `drill.ts`, which makes one, loads later.

/** A drill's queue after an answer: a right one leaves, and a missed one goes to the back. */
export function requeue<T>([asked, ...rest]: readonly T[], correct: boolean): T[] {
  return correct ? rest : [...rest, asked];
}
