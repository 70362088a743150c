import type { Score } from '../questions/tally';
import { scoreOf, type BaseSession } from '../record/session';

/** The share of right answers that earns each star. */
export const STAR_SHARES = [0.4, 0.7, 0.9];

/** A game that was stopped early needs this many answers before its accuracy says anything. */
const MIN_ANSWERS = 5;

/** The stars that a finished game earns for accuracy, from 0 to 3. Null when it has too few answers to tell. */
export function starsOf(session: BaseSession, { answered, correct }: Score = scoreOf(session)): number | null {
  if (answered < (session.outcome === 'ended' || session.outcome === 'lost' ? MIN_ANSWERS : 1)) return null;
  return STAR_SHARES.filter(share => correct / answered >= share).length;
}
