import { missedQuestions, type DrillRecord } from '../../record/drill';
import { newSession } from '../../record/game';
import type { QuizSession } from './record';
import type { QuizSettings } from './settings';

/** A quiz's drill has no timer, and marks each answer at once. */
export const quizDrill: DrillRecord<QuizSession> = (parent, name) => {
  const queue = missedQuestions(parent.attempts);
  if (queue.length === 0) return null;
  const settings: QuizSettings = { ...parent.settings, questionSeconds: 'off', feedback: 'each', adaptive: false };
  const more = { practiceOf: parent.id, pauses: 0 };
  return newSession<QuizSession>('math-quiz', { ...parent, ...name, settings }, { index: 0, ms: 0, queue }, more);
};
