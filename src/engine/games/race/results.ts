// How the results of `<mathmatic-race>` are marked and reported to an LMS.
import type { LmsRules } from '../../definition/game-parts';
import { interactionId } from '../../questions/interaction-id';
import { typedQuestion } from '../../questions/question';
import type { Marking } from '../../record/game-result';
import type { RaceSession } from './record';

/** The mark is points out of the target. A miss costs no point, so accuracy counts too. */
export const RACE_MARKING: Marking<RaceSession> = { maximum: ({ settings }) => settings.target, timesAccuracy: true };

/** A fair mark needs the same time for everyone. */
export const RACE_LMS: LmsRules<RaceSession> = {
  defaults: { locked: true },
  interactionId: attempt => interactionId(typedQuestion(attempt)),
  isBreak: ({ position }) => position.msLeft === 0,
};
