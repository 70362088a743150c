import type { Session } from '../games/names';

/** The prefix of a practice's seed. The seed marks a practice because result codes include it. */
export const OWN_PRACTICE_SEED = 'own-practice:';

/** Whether a record is of a practice, whose questions and length were chosen for one child. */
export function isOwnPractice({ seed }: Session): boolean {
  return seed.startsWith(OWN_PRACTICE_SEED);
}
