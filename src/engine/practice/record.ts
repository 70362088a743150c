// A practice has the record of a quiz, so whatever stores, hands in or reports a quiz takes a practice too.
import type { QuizSession } from '../games/quiz/record';
import { OPERATORS } from '../questions/facts';
import type { TitledSession } from '../reports/title';

export { isOwnPractice, OWN_PRACTICE_SEED } from '../reports/own-practice';

/** The record of a practice. Its `topics` are those that were chosen, or on the path the years that it asked from. */
export type PracticeSession = QuizSession & Pick<TitledSession, 'assignedTopics'>;

/** The fewest and the most questions in a whole practice. */
export const [MIN_QUESTIONS, MAX_QUESTIONS] = [10, 200];

/**
 * Whether the child chose a practice's topic. Records of release 7454d75 have no `topics`. There the title tells: it is
 * the topic's name, which has a number in every language.
 */
export function isChosenByChild({ settings, assignedTopics, title }: TitledSession): boolean {
  const { topics } = settings as PracticeSession['settings'];
  return !assignedTopics && (topics ? !topics[0].startsWith('year-') : /\p{Nd}/u.test(title ?? ''));
}

/**
 * A practice as it is handed in, without what only a running game needs. It is marked out of the
 * questions that were answered, or out of the shortest whole practice if it was left sooner.
 */
export function finalisePractice(session: PracticeSession): PracticeSession {
  const { settings, attempts, outcome, revision } = session;
  const used = OPERATORS.filter(operator => attempts.some(attempt => attempt.operator === operator));
  const questions = outcome === 'finished' ? attempts.length : Math.max(attempts.length, MIN_QUESTIONS);
  return {
    ...session,
    settings: { ...settings, facts: null, operations: settings.topics ? null : used, questions },
    position: { index: attempts.length, ms: 0 },
    outcome: outcome === 'playing' ? 'ended' : outcome,
    revision: revision + 1,
  };
}
