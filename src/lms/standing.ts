import type { Session } from '../engine/session';
import { completes, higher, markOf, type PassMark } from './mark';

/** Where a pupil stands in the activity. It is what suspend data holds. */
export interface Standing {
  /** The best mark of the games that are over. */
  readonly best: number | null;
  /** Whether any game has completed the activity. */
  readonly done: boolean;
  /** The game in progress. */
  readonly game: Session | null;
}

/** The standing before any play. */
export const UNPLAYED: Standing = { best: null, done: false, game: null };

/** The mark for the gradebook: the best so far, the game in progress included. */
export function markFor({ best, game }: Standing): number | null {
  return higher(best, game && markOf(game));
}

/** The standing once the game in progress is given up. Its mark stays. */
export function withoutGame(standing: Standing): Standing {
  return { ...standing, best: markFor(standing), game: null };
}

/** The standing after a game's record has changed. */
export function withRecord(before: Standing, session: Session, passMark: PassMark): Standing {
  const standing = { ...(before.game?.id === session.id ? before : withoutGame(before)), game: session };
  if (session.outcome === 'playing') return standing;
  return { ...withoutGame(standing), done: standing.done || completes(session, passMark) };
}
