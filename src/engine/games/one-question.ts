// A question that stands alone. Each try has the record of a quiz of one question, so whatever takes a quiz takes it too.
import { deepFreeze } from '../core/freeze';
import type { Sum } from '../questions/facts';
import type { Question } from '../questions/question';
import { storedText } from '../questions/question-text';
import { newSession, type Setup } from '../record/game';
import { resultWith, type GameResult } from '../record/game-result';
import { markAnswer, type Given } from '../record/sum-attempt';
import type { QuizSession } from './quiz/record';
import type { QuizSettings } from './quiz/settings';

/** The game that asks the questions inside it, and whose record a try has. */
export const QUESTIONS_GAME = 'math-quiz';

/** The record of one try. */
export type TrySession = QuizSession;

/** The rules of such a quiz. They are written out, so that a question does not load the readers of a quiz's settings. */
const RULES: Omit<QuizSettings, 'facts'> = {
  preset: null,
  difficulty: 'medium',
  questionSeconds: 'off',
  order: 'listed',
  operations: null,
  tables: null,
  sums: null,
  topics: null,
  questions: 1,
  factors: null,
  missing: 'result',
  feedback: 'each',
  answers: 'type',
  locked: false,
  teach: false,
  adaptive: false,
  remember: false,
  slowAfter: 6,
  timeFactor: 1,
};

/** Marks a try that took `ms` milliseconds. */
export function tryQuestion(
  question: Question<Sum>,
  given: Given,
  ms: number,
  name: Pick<Setup<unknown>, 'id' | 'startedAt' | 'player'>,
): TrySession {
  const setup = { ...name, seed: 'listed', settings: { ...RULES, facts: storedText(question) } };
  const played = {
    outcome: 'finished',
    activeMs: ms,
    revision: 1,
    attempts: [markAnswer(question, given, ms)],
  } as const;
  return deepFreeze({ ...newSession<QuizSession>(QUESTIONS_GAME, setup, { index: 1, ms: 0 }), ...played });
}

/** A try's result. Only the right answer passes. */
export function resultOfTry(session: TrySession): GameResult {
  return resultWith({ maximum: () => 1 }, session, 100);
}
