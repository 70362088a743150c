import type { Session } from '../../../engine/games/names';
import type { Memory } from '../../../engine/record/memory-format';
import { higher, maximumOf, resultOf } from '../../../engine/reports/marks';
import type { PassMark } from '../../../engine/settings/pass-mark';

/** Says that the LMS has a visit's work, up to a revision. */
export type Receipt = readonly [visit: string, revision: number];

/** A pupil's progress in an LMS activity. It is what suspend data holds. */
export interface ActivityProgress {
  /** The best mark of the games that are over. */
  readonly best: number | null;
  /** Whether any game has completed the activity. */
  readonly done: boolean;
  /** The game in progress. */
  readonly game: Session | null;
  /** The pupil's fact memory, for a game with `remember`. */
  readonly memory?: Memory;
  /** For the last few visits that saved answers or facts, the newest last. */
  readonly receipts?: readonly Receipt[];
}

/** The progress before any play. */
export const UNPLAYED: ActivityProgress = { best: null, done: false, game: null };

/** The mark for the gradebook: the best so far, the game in progress included. */
export function markFor({ best, game }: ActivityProgress): number | null {
  return higher(best, game && resultOf(game).mark);
}

/** The progress after the running game is abandoned. Its mark still counts towards the best. */
export function withoutGame(progress: ActivityProgress): ActivityProgress {
  return { ...progress, best: markFor(progress), game: null };
}

/** The progress after a game's record has changed. */
export function withRecord(before: ActivityProgress, session: Session, passMark: PassMark): ActivityProgress {
  const progress = { ...(before.game?.id === session.id ? before : withoutGame(before)), game: session };
  if (session.outcome === 'playing') return progress;
  const over = withoutGame(progress);
  if (!resultOf(session, { passMark }).passed) return over;
  // Moodle grades a completed activity that has no score as 0, so a game without a mark earns full marks.
  return { ...over, done: true, best: maximumOf(session) === null ? 100 : over.best };
}
