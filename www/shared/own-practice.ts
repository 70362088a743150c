// How the class report tells a game of `practice.html` from one that a teacher set up.
import type { Session } from '../../src/engine/games/lookup';

/** How the seed of such a game begins. A result code keeps the seed, and has no field to spare. */
export const OWN_PRACTICE_SEED = 'own-practice:';

/** Whether a record is of a game whose facts and length the practice page chose for one child. */
export function isOwnPractice({ seed }: Session): boolean {
  return seed.startsWith(OWN_PRACTICE_SEED);
}
