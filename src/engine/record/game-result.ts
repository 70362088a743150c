// A record's mark. An element passes in its own game's marking, so its script includes no other game's.
import { scoreOf, type BaseSession } from './session';

/** How a game is marked: on a page, in an LMS and in the class report. */
export interface Marking<S extends BaseSession> {
  /** How many right answers full marks take. */
  readonly maximum: (session: S) => number;
  /** Whether the mark is multiplied by the share of answers that were right, so that guessing does not pay. */
  readonly timesAccuracy?: true;
  /** Whether a game that the player stopped with End Game counts as played to its end. By default it does not. */
  readonly completeWhenEnded?: (session: S) => boolean;
}

/** How a game stands. */
export interface GameResult {
  /** From 0 to 100, with up to two decimals. Null before the first answer, and in a game that has no mark. */
  readonly mark: number | null;
  /** Whether the game was played to its end, and not stopped early. */
  readonly complete: boolean;
  /** Whether it is complete, and its mark reaches any pass mark. */
  readonly passed: boolean;
}

function markWith<S extends BaseSession>(marking: Marking<S>, session: S): number | null {
  const { answered, correct } = scoreOf(session);
  if (answered === 0) return session.outcome === 'lost' ? 0 : null;
  const accuracy = marking.timesAccuracy ? correct / answered : 1;
  return Math.round(Math.min(1, correct / marking.maximum(session)) * accuracy * 10_000) / 100;
}

/** A record's result. `marking` is null for a game that has no mark. No mark reaches a `passMark` of NaN. */
export function resultWith<S extends BaseSession>(
  marking: Marking<S> | null,
  session: S,
  passMark?: number | null,
): GameResult {
  const { outcome, practiceOf } = session;
  const mark = marking && !practiceOf ? markWith(marking, session) : null;
  const complete =
    !practiceOf && (outcome === 'ended' ? !!marking?.completeWhenEnded?.(session) : outcome !== 'playing');
  return { mark, complete, passed: complete && (mark === null || mark >= (passMark ?? 0)) };
}
