import { isWithin } from '../../core/numbers';
import { fits, isAmount, isCount, isText, oneOf, optional } from '../../core/shape';
import type { RecordShape } from '../../definition/game-parts';
import type { BaseAttempt, BasePosition, SessionOf } from '../../record/session';
import { DIFFICULTIES, type Difficulty } from '../../settings/shared';
import { isInRange, TRICK_LIMITS } from './chain';
import type { Step } from './operations';
import type { MysterySettings } from './settings';

/** The screens of one trick. */
export const STAGES = ['choose', 'steps', 'answer', 'revealed', 'cancelled'] as const;

/** One result typed into `<mystery-number>`. */
export interface MysteryAttempt extends BaseAttempt {
  readonly difficulty: Difficulty;
  readonly steps: readonly Step[];
  /** The number thought of, or null when the result did not lead back to it. */
  readonly revealed: number | null;
  /** The player's own number, when they said that the reveal was another. The attempt is then not correct. */
  readonly thought?: number;
}

/** How far a `<mystery-number>` has got. */
export interface MysteryPosition extends BasePosition {
  readonly stage: (typeof STAGES)[number];
  /** The open trick's difficulty, or null while it is not chosen. */
  readonly difficulty: Difficulty | null;
  /** The card on screen: 0 is "Think of a number", then one for each step. */
  readonly step: number;
  /** The result last typed for the open trick. */
  readonly given: number | null;
  /** After "That's not my number": null while the player's number is asked for, then that number. */
  readonly thought?: number | null;
}

/** The record of a `<mystery-number>`. */
export type MysterySession = SessionOf<'mystery-number', MysterySettings, MysteryPosition, MysteryAttempt>;

/** How the records of `<mystery-number>` are checked. */
export const MYSTERY_RECORD: RecordShape<MysterySession> = {
  defaults: ({ settings: { difficulty } }) => ({
    stage: difficulty ? 'steps' : 'choose',
    difficulty,
    step: 0,
    given: null,
  }),
  position: () => ({
    stage: oneOf(STAGES),
    difficulty: (value, { stage }) =>
      oneOf(DIFFICULTIES)(value) || (value === null && oneOf(['choose', 'cancelled'])(stage)),
    step(value, { stage, difficulty }) {
      const steps = TRICK_LIMITS[difficulty as Difficulty]?.steps ?? 0;
      return isWithin(value, stage === 'answer' ? steps + 1 : 0, stage === 'steps' ? steps : steps + 1);
    },
    given: (value, { stage }) => Number.isSafeInteger(value) || (value === null && stage !== 'revealed'),
    thought: optional((value, { difficulty }) => value === null || isInRange(value, difficulty as Difficulty)),
  }),
  attempt: {
    difficulty: oneOf(DIFFICULTIES),
    // Any name passes, so that a record stays valid after a change to the table of operations.
    steps: value => Array.isArray(value) && value.every(step => fits(step, { operation: isText })),
    given: Number.isSafeInteger,
    revealed: value => value === null || isCount(value),
    thought: optional(isCount),
    correct: (value, { revealed }) => value === (revealed !== null),
    ms: isAmount,
  },
};
