import { deckCheck, type AdaptivePosition } from '../../adaptive/deck';
import { isWithin } from '../../core/numbers';
import { fits, isAmount, isCount, optional } from '../../core/shape';
import type { RecordShape } from '../../definition/game-parts';
import type { FlatQuestion } from '../../questions/question';
import { queueCheck } from '../../record/drill';
import type { SessionOf } from '../../record/session';
import type { SumAttempt } from '../../record/sum-attempt';
import { QUESTION_SHAPE, TYPED_ATTEMPT_SHAPE } from '../../record/sum-shapes';
import { roundMs } from './rules';
import type { RaceSettings } from './settings';

/** How a race went: its points, and the milliseconds of play that they took. */
export type Run = readonly [points: number, ms: number];

/** Whether a stored value is a {@link Run}. */
export function isRun(value: unknown): value is Run {
  return Array.isArray(value) && value.length === 2 && isCount(value[0]) && isAmount(value[1]);
}

/** How far a race has got. */
export interface RacePosition extends AdaptivePosition {
  readonly round: number;
  /** Time left in the round: 0 when it is over, null when it is untimed. */
  readonly msLeft: number | null;
  /** In a drill, the problems still to get right. */
  readonly queue?: readonly FlatQuestion[];
  /** With `remember`, the player's best on these settings when the race began. */
  readonly best?: Run;
}

/** The record of a `<mathmatic-race>`. */
export type RaceSession = SessionOf<'mathmatic-race', RaceSettings, RacePosition, SumAttempt>;

/** How the records of `<mathmatic-race>` are checked. */
export const RACE_RECORD: RecordShape<RaceSession> = {
  defaults: ({ settings }) => ({ round: 1, msLeft: roundMs(settings) }),
  position(session) {
    const { settings, outcome } = session;
    const full = roundMs(settings);
    // The last round cannot be over in a race that is still on.
    const mayBeOver = (round: unknown): boolean => round !== settings.rounds || outcome !== 'playing';
    return {
      round: value => isWithin(value, 1, settings.rounds),
      msLeft: (value, { round }) =>
        full === null ? value === null : isAmount(value) && value <= full && (value > 0 || mayBeOver(round)),
      queue: queueCheck(session, item => fits(item, QUESTION_SHAPE)),
      deck: deckCheck,
      best: optional(isRun),
    };
  },
  attempt: { ...TYPED_ATTEMPT_SHAPE, round: optional(isCount) },
};
