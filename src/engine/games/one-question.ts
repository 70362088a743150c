// A question that stands alone. Each try has the record of a quiz of one question, so whatever takes a quiz takes it too.
import type { Sum } from '../questions/facts';
import { writeList } from '../questions/notation/stored-list';
import type { Question } from '../questions/question';
import { advance, newSession, type Setup } from '../record/game';
import { resultWith, type GameResult } from '../record/game-result';
import { markAnswer, type Given } from '../record/sum-attempt';
import { readSettings } from '../settings/read-settings';
import { rulesIn } from '../settings/roles';
import type { QuizSession } from './quiz/record';
import { QUIZ_MARKING } from './quiz/results';
import { QUIZ_SETTINGS, type QuizSettings } from './quiz/settings';

/** The record of one try. */
export type TrySession = QuizSession;

/** Marks a try that took `ms` milliseconds. */
export function tryQuestion(
  question: Question<Sum>,
  given: Given,
  ms: number,
  name: Pick<Setup<unknown>, 'id' | 'startedAt' | 'player'>,
): TrySession {
  const rules = readSettings(rulesIn(QUIZ_SETTINGS), { facts: writeList([question]), order: 'listed' });
  const setup = { ...name, seed: 'listed', settings: (rules as { value: QuizSettings }).value };
  const session = newSession<QuizSession>('math-quiz', setup, { index: 0, ms: 0 });
  const attempt = markAnswer(question, given, ms);
  return advance({ session, at: 0 }, ms, { attempt, position: { index: 1, ms: 0 }, outcome: 'finished' }).session;
}

/** A try's result. Only the right answer passes. */
export function resultOfTry(session: TrySession): GameResult {
  return resultWith(QUIZ_MARKING, session, 100);
}
