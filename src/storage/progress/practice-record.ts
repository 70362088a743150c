// A daily practice is one game of the quiz. Its facts and its length change as it goes.
import type { Session } from '../../engine/games/names';
import { OPERATORS } from '../../engine/questions/facts';

/** The record of a practice. */
export type PracticeRecord = Extract<Session, { readonly settings: { readonly missing: string } }>;

/** The prefix of a practice's seed. The seed marks a practice because result codes include it and have no spare field. */
export const OWN_PRACTICE_SEED = 'own-practice:';

/** The fewest questions in a whole practice. */
export const MIN_QUESTIONS = 10;

/** Whether a record is of a game whose facts and length the practice page chose for one child. */
export function isOwnPractice({ seed }: Session): boolean {
  return seed.startsWith(OWN_PRACTICE_SEED);
}

/**
 * Whether a practice's title shows that the child chose its topic. That title is the topic's name, which has a
 * number in every language. A practice from the path or from a link has the page's title, which has none.
 */
export function isChosenByChild(title: string | null | undefined): boolean {
  return /\p{Nd}/u.test(title ?? '');
}

/**
 * A practice as it is handed in, without what only a running game needs. It is marked out of the
 * questions that were answered, or out of the shortest whole practice if it was left sooner.
 */
export function finalisePractice(session: PracticeRecord): PracticeRecord {
  const { settings, attempts, outcome, revision } = session;
  const operations = OPERATORS.filter(operator => attempts.some(attempt => attempt.operator === operator));
  const questions = outcome === 'finished' ? attempts.length : Math.max(attempts.length, MIN_QUESTIONS);
  return {
    ...session,
    settings: { ...settings, facts: null, operations, questions },
    position: { index: attempts.length, ms: 0 },
    outcome: outcome === 'playing' ? 'ended' : outcome,
    revision: revision + 1,
  };
}
