import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseQuestion, openingDeckWith } from '../../adaptive/topic-play';
import { randomAt } from '../../core/random';
import { following } from '../../questions/order';
import { typedQuestion } from '../../questions/question';
import type { MixOf } from '../../topics/mix';
import type { RaceGame, RaceState } from './moves';
import { factsOfRound, factsOfRounds } from './rules';

/** Adds adaptive play to a race. */
export function adaptiveRace(game: RaceGame, mixOf: MixOf): RaceGame {
  return withAdaptivePlay<RaceState, RaceGame>(game, {
    questionOf: typedQuestion,
    mixOf,
    openingDeck: (setup, { listed }) =>
      openingDeckWith(setup, factsOfRounds(setup.settings, listed), mixOf(setup.settings)),
    openQuestion: state => state.drawn,
    ask(state, deck) {
      const { seed, settings, position } = state.session;
      const { round, index } = position;
      const set = factsOfRound(settings, round, state.listed);
      const problem = chooseQuestion(randomAt(seed, 'adaptive', round, index), seed, deck, set, mixOf(settings));
      return { ...state, drawn: { ...state.drawn, ...following(problem, null) } };
    },
  });
}
