import { markingFor } from '../games/marking';
import type { Session } from '../games/names';
import { resultWith, type GameResult } from '../record/game-result';
import { isOwnPractice } from './own-practice';

/** What a record's result depends on, beside the record. */
export interface ResultOptions {
  /** The mark that passes, from 0 to 100. Without one, any complete game passes. */
  readonly passMark?: number | null;
}

/** A record's mark so far, and whether it is complete and has passed. A drill of mistakes has no mark and never passes. */
export function resultOf(session: Session, { passMark }: ResultOptions = {}): GameResult {
  // A daily practice has no length to be marked out of until it ends.
  const isOpenEnded = session.outcome === 'playing' && isOwnPractice(session);
  return resultWith(isOpenEnded ? null : markingFor(session.game), session, passMark);
}

/** How many right answers full marks take. Null for a game that has no mark. */
export function maximumOf(session: Session): number | null {
  return markingFor(session.game)?.maximum(session) ?? null;
}

/** The higher of two marks, either of which may be missing. */
export function higher(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b);
}
