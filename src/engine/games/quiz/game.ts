// The whole quiz, as the package exports it. The element puts the same parts together as they load.
import { ANY_LIST } from '../../settings/any-list';
import { mixOf } from '../../topics/mix';
import { adaptiveQuiz } from './adaptive';
import { plainQuizGame, type QuizGame } from './moves';
import { quizWithCheck } from './tables-check';
import { quizWithTopics } from './topics';

/** `<math-quiz>`: a fixed number of questions, each answered once. */
export const quizGame: QuizGame = adaptiveQuiz(quizWithTopics(quizWithCheck(plainQuizGame(ANY_LIST))), mixOf);

export { quizQuestions } from './quiz-questions';
