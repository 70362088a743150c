import { ANY_LIST } from '../../settings/any-list';
import { plannedQuestions, type QuizQuestion, type Seeded } from './questions';
import { checkQuestions } from './tables-check';
import { topicQuestions } from './topics';

/** The questions that a seed gives, in order, when play is not adaptive. */
export function quizQuestions(quiz: Seeded): QuizQuestion[] {
  return (
    topicQuestions(quiz) ??
    checkQuestions(quiz) ??
    plannedQuestions(quiz, ANY_LIST.questionsIn(quiz.settings.facts ?? ''))
  );
}
