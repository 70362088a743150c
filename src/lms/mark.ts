import { scoreOf, type Session } from '../engine/session';
import { readTypedNumber } from '../engine/typed-number';

/** The puzzles that a `<math-game>` is marked out of when the page does not say. */
export const DEFAULT_QUESTIONS = 20;

/** The mark that completes the activity: null when there is none, NaN when it cannot be read. */
export type PassMark = number | null;

/** Reads `data-pass-mark` as people type it: `70`, `70 %`, `66,5`. */
export function readPassMark(typed: string | undefined): PassMark {
  const text = typed?.normalize('NFKC').trim();
  if (!text) return null;
  const bare = text.replace(/\s*%$/, '');
  const mark = /^\d+[.,]\d{1,2}$/.test(bare) ? Number(bare.replace(',', '.')) : (readTypedNumber(bare) ?? NaN);
  return mark >= 0 && mark <= 100 ? mark : NaN;
}

/** The right answers that full marks take: the race's target, or the questions. Null for the trick. */
export function maximumOf(session: Session): number | null {
  if (session.game === 'mystery-number') return null;
  if (session.game === 'mathmatic-race') return session.settings.target;
  return Math.max(session.settings.questions ?? DEFAULT_QUESTIONS, scoreOf(session).answered);
}

/** A game's mark so far, from 0 to 100 with two decimals. Null for the trick, and before any play. */
export function markOf(session: Session): number | null {
  const { answered, correct } = scoreOf(session);
  const maximum = maximumOf(session);
  if (maximum === null) return null;
  if (answered === 0) return session.outcome === 'lost' ? 0 : null;
  const accuracy = session.game === 'mathmatic-race' ? correct / answered : 1;
  const share = Math.min(1, correct / maximum) * accuracy;
  return Math.round(share * 10_000) / 100;
}

function isPlayedThrough(session: Session): boolean {
  if (session.outcome !== 'ended') return session.outcome !== 'playing';
  // End Game is the only end that an endless game has.
  const endless = session.game === 'math-game' && session.settings.questions === null;
  return endless && scoreOf(session).answered >= DEFAULT_QUESTIONS;
}

/** Whether a game completes the activity: it was played to its end, and its mark, if it has one, passes. */
export function completes(session: Session, passMark: PassMark): boolean {
  const mark = markOf(session);
  return isPlayedThrough(session) && (mark === null || mark >= (passMark ?? 0));
}

/** The higher of two marks, either of which may be missing. */
export function higher(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b);
}
