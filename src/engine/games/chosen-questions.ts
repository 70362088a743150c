import type { Sum } from '../questions/facts';
import type { Question } from '../questions/question';
import { rulesIn } from '../settings/roles';
import type { QuestionChoice } from './question-choice';
import { quizQuestions } from './quiz/quiz-questions';
import { QUIZ_SETTINGS, type QuizSettings } from './quiz/settings';

/** The quiz's rules at their defaults. */
const DEFAULT_RULES = Object.fromEntries(
  Object.entries(rulesIn(QUIZ_SETTINGS)).map(([key, { fallback }]) => [key, fallback]),
) as QuizSettings;

/** The questions that a quiz asks with a choice and a seed, in its order. */
export function chosenQuestions(choice: QuestionChoice, seed: string): Question<Sum>[] {
  return quizQuestions({ seed, settings: { ...DEFAULT_RULES, ...choice } });
}
