// The whole quiz, as the package exports it. The element puts the same parts together as they load.
import { withDrill } from '../../record/drill';
import { ANY_LIST } from '../../settings/any-list';
import { mixOf } from '../../topics/mix';
import { adaptiveQuiz } from './adaptive';
import { quizDrill } from './drill';
import { plainQuizGame, type QuizGame, type QuizState } from './moves';
import { quizWithCheck } from './tables-check';
import { quizWithTopics } from './topics';

/** `<math-quiz>`: a fixed number of questions, each answered once. */
export const quizGame = withDrill<QuizState, QuizGame>(
  adaptiveQuiz(quizWithTopics(quizWithCheck(plainQuizGame(ANY_LIST))), mixOf),
  quizDrill,
);

export { quizQuestions } from './quiz-questions';
