// A practice is one game of the quiz. Its facts and its length change as it goes.
import type { Session } from '../../../src/engine/games/lookup';
import { OPERATORS } from '../../../src/engine/questions/facts';
import type { KeptResult } from '../../hand-in/result-store';
import { isOwnPractice } from '../../shared/own-practice';
import { FEWEST_QUESTIONS } from '../path/length';
import type { PathTopic } from '../path/topics';

/** The record of a practice. */
export type PracticeRecord = Extract<Session, { readonly settings: { readonly missing: string } }>;

/** What a practice is kept under, so that the same button carries it on. `chosen` is its topics, or null for the path. */
export function activityFor(chosen: readonly PathTopic[] | null): string {
  return `practice=${chosen?.map(({ id }) => id).join() ?? 'path'}`;
}

/** Whether a result is a practice that can be carried on. */
export function isOpenPractice({ session }: KeptResult): boolean {
  return isOwnPractice(session) && session.outcome === 'playing';
}

/**
 * A practice as it is handed in, without what only a running game needs. It is marked out of the
 * questions that were answered, or out of the shortest whole practice if it was left sooner.
 */
export function closed(session: PracticeRecord): PracticeRecord {
  const { settings, attempts, outcome, revision } = session;
  const operations = OPERATORS.filter(operator => attempts.some(attempt => attempt.operator === operator));
  const questions = outcome === 'finished' ? attempts.length : Math.max(attempts.length, FEWEST_QUESTIONS);
  return {
    ...session,
    settings: { ...settings, facts: null, operations, questions },
    position: { index: attempts.length, ms: 0 },
    outcome: outcome === 'playing' ? 'ended' : outcome,
    revision: revision + 1,
  };
}
