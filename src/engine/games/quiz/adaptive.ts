import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseProblem, openingDeck } from '../../adaptive/problems';
import { randomAt } from '../../core/random';
import { typedQuestion } from '../../questions/question';
import type { QuizGame, QuizState } from './moves';
import { isInOrder, questionAt, quizFacts } from './questions';

/** Adds adaptive play to a quiz. A list in the teacher's order stays in it. */
export function adaptiveQuiz(game: QuizGame): QuizGame {
  return withAdaptivePlay<QuizState, QuizGame>(game, {
    questionOf: typedQuestion,
    openingDeck: (setup, { listed }) => openingDeck(setup, [quizFacts(setup.settings, listed)]),
    openQuestion: state => state.question,
    ask(state, deck) {
      const { session, warmUp, listed } = state;
      const { seed, settings, position } = session;
      if (warmUp?.length || isInOrder(settings)) return state;
      const problem = chooseProblem(randomAt(seed, 'adaptive', position.index), quizFacts(settings, listed), deck);
      return { ...state, question: questionAt(session, problem, position.index) };
    },
  });
}
