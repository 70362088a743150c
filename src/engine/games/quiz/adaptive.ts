import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseProblem, openingDeck } from '../../adaptive/problems';
import { randomAt } from '../../core/random';
import { typedQuestion } from '../../record/sum-attempt';
import { plainQuizGame, type QuizState } from './moves';
import { questionAt, quizTopic } from './questions';

/** `<math-quiz>`: a fixed number of questions, each answered once. */
export const quizGame: typeof plainQuizGame = withAdaptivePlay<QuizState, typeof plainQuizGame>(plainQuizGame, {
  questionOf: typedQuestion,
  openingDeck: setup => openingDeck(setup, [quizTopic(setup.settings)]),
  openQuestion: state => state.question,
  ask(state, deck) {
    const { session, warmUp } = state;
    if (warmUp?.length) return state;
    const { index } = session.position;
    const problem = chooseProblem(randomAt(session.seed, 'adaptive', index), quizTopic(session.settings), deck);
    return { ...state, question: questionAt(session, problem, index) };
  },
});
