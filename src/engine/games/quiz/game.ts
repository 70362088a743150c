// The whole quiz, as the package exports it. The element puts the same parts together as they load.
import { ANY_LIST } from '../../settings/any-list';
import { mixOf } from '../../topics/mix';
import { adaptiveQuiz } from './adaptive';
import { plainQuizGame, type QuizGame } from './moves';
import { plannedQuestions, type QuizQuestion, type Seeded } from './questions';
import { quizWithTopics, topicQuestions } from './topics';

/** `<math-quiz>`: a fixed number of questions, each answered once. */
export const quizGame: QuizGame = adaptiveQuiz(quizWithTopics(plainQuizGame(ANY_LIST)), mixOf);

/** The questions that a seed gives, in order, when play is not adaptive. */
export function quizQuestions(quiz: Seeded): QuizQuestion[] {
  return topicQuestions(quiz) ?? plannedQuestions(quiz, ANY_LIST.questionsIn(quiz.settings.facts ?? ''));
}
