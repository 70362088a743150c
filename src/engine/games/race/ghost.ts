// How a race stands against the player's best.
import { scoreOf } from '../../record/session';
import type { RaceSession, Run } from './record';

/** How a race went. */
export const runOf = (session: RaceSession): Run => [scoreOf(session).correct, Math.round(session.activeMs)];

/** Whether a race has more points than another, or as many in less time. */
export function beats(session: RaceSession, [points, ms]: Run): boolean {
  const [ownPoints, ownMs] = runOf(session);
  return ownPoints > points || (ownPoints === points && ownMs < ms);
}

/** The points that a run had after some milliseconds of play, at an even pace. */
export function pointsAfter([points, ms]: Run, activeMs: number): number {
  return activeMs < ms ? (points * activeMs) / ms : points;
}
