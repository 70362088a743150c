import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseProblem, openingDeck } from '../../adaptive/problems';
import { randomAt } from '../../core/random';
import { following } from '../../questions/order';
import { typedQuestion } from '../../questions/question';
import type { RaceGame, RaceState } from './moves';
import { factsOfRound, factsOfRounds } from './rules';

/** Adds adaptive play to a race. */
export function adaptiveRace(game: RaceGame): RaceGame {
  return withAdaptivePlay<RaceState, RaceGame>(game, {
    questionOf: typedQuestion,
    openingDeck: (setup, { listed }) => openingDeck(setup, factsOfRounds(setup.settings, listed)),
    openQuestion: state => state.drawn,
    ask(state, deck) {
      const { seed, settings, position } = state.session;
      const { round, index } = position;
      const set = factsOfRound(settings, round, state.listed);
      const problem = chooseProblem(randomAt(seed, 'adaptive', round, index), set, deck);
      return { ...state, drawn: { ...state.drawn, ...following(problem, null) } };
    },
  });
}
