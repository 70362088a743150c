import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseQuestion, openingDeckWith } from '../../adaptive/topic-play';
import { randomAt } from '../../core/random';
import { typedQuestion } from '../../questions/question';
import { isWorded } from '../../questions/worded';
import type { MixOf } from '../../topics/mix';
import type { QuizGame, QuizState } from './moves';
import { isInOrder, questionAt, quizFacts } from './questions';

/** Adds adaptive play to a quiz. A list in the teacher's order stays in it, and one with worded questions in the seed's. */
export function adaptiveQuiz(game: QuizGame, mixOf: MixOf): QuizGame {
  return withAdaptivePlay<QuizState, QuizGame>(game, {
    questionOf: typedQuestion,
    mixOf,
    openingDeck: (setup, { listed }) =>
      openingDeckWith(setup, [quizFacts(setup.settings, listed)], mixOf(setup.settings)),
    openQuestion: state => state.question,
    ask(state, deck) {
      const { session, warmUp, listed } = state;
      const { seed, settings, position } = session;
      if (warmUp?.length || isInOrder(settings) || listed?.some(isWorded)) return state;
      const [random, mix] = [randomAt(seed, 'adaptive', position.index), mixOf(settings)];
      const problem = chooseQuestion(random, seed, deck, quizFacts(settings, listed), mix);
      return { ...state, question: mix ? typedQuestion(problem) : questionAt(session, problem, position.index) };
    },
  });
}
