import type { LmsRules } from '../../definition/game-definition';
import type { MysterySession } from './record';

/** `<mystery-number>` has no mark, so an LMS needs no rule of it to be fixed. */
export const MYSTERY_LMS: LmsRules<MysterySession> = {
  defaults: {},
  interactionId: ({ difficulty }) => `trick_${difficulty}`,
  completeWhenEnded: () => false,
  isBreak: () => false,
};
