import { lmsRulesFor, markingFor } from '../games/marking';
import type { Session } from '../games/names';
import { scoreOf } from '../record/session';

/** How many right answers full marks take. Null for a game that has no mark. */
export function maximumOf(session: Session): number | null {
  return markingFor(session.game)?.maximum(session) ?? null;
}

/** A game's mark so far, from 0 to 100 with two decimals. Null for a game that has no mark, and before any play. */
export function markOf(session: Session): number | null {
  const marking = markingFor(session.game);
  if (!marking) return null;
  const { answered, correct } = scoreOf(session);
  if (answered === 0) return session.outcome === 'lost' ? 0 : null;
  const accuracy = marking.timesAccuracy ? correct / answered : 1;
  const share = Math.min(1, correct / marking.maximum(session)) * accuracy;
  return Math.round(share * 10_000) / 100;
}

/** Whether a game was played to its end, and not stopped early. */
export function isPlayedThrough(session: Session): boolean {
  const { game, outcome } = session;
  return outcome === 'ended' ? lmsRulesFor(game).completeWhenEnded(session) : outcome !== 'playing';
}

/** Whether a game completes an activity: it was played to its end, and its mark, if it has one, reaches the pass mark. */
export function completes(session: Session, passMark: number | null): boolean {
  const mark = markOf(session);
  return isPlayedThrough(session) && (mark === null || mark >= (passMark ?? 0));
}

/** The higher of two marks, either of which may be missing. */
export function higher(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b);
}
