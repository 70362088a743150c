import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseQuestion, openingDeckWith } from '../../adaptive/topic-play';
import { deepFreeze } from '../../core/freeze';
import { randomAt } from '../../core/random';
import { following } from '../../questions/order';
import { typedQuestion } from '../../questions/question';
import type { MixOf } from '../../topics/mix';
import { bestIn } from './best';
import type { RaceGame, RaceState } from './moves';
import { factsOfRound, factsOfRounds } from './rules';

/** With `remember`, a race begins with the player's best as its ghost. */
function withGhost(game: RaceGame): RaceGame {
  return {
    ...game,
    start(setup, now) {
      const state = game.start(setup, now);
      const { session } = state;
      const best = setup.settings.remember && bestIn(setup.memory, setup.settings);
      return best ? { ...state, session: deepFreeze({ ...session, position: { ...session.position, best } }) } : state;
    },
  };
}

/** Adds what the fact memory gives a race: adaptive play and the ghost. */
export function adaptiveRace(game: RaceGame, mixOf: MixOf): RaceGame {
  return withAdaptivePlay<RaceState, RaceGame>(withGhost(game), {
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
