import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { chooseProblem, openingDeck } from '../../adaptive/problems';
import { randomAt } from '../../core/random';
import { following } from '../../questions/order';
import { typedQuestion } from '../../record/sum-attempt';
import { plainRaceGame, type RaceState } from './moves';
import { topicOfRound, topicsOf } from './rules';

/** `<mathmatic-race>`: reach the target before the rounds run out. */
export const raceGame: typeof plainRaceGame = withAdaptivePlay<RaceState, typeof plainRaceGame>(plainRaceGame, {
  questionOf: typedQuestion,
  openingDeck: setup => openingDeck(setup, topicsOf(setup.settings)),
  openQuestion: state => state.drawn,
  ask(state, deck) {
    const { seed, settings, position } = state.session;
    const { round, index } = position;
    const problem = chooseProblem(randomAt(seed, 'adaptive', round, index), topicOfRound(settings, round), deck);
    return { ...state, drawn: { ...state.drawn, ...following(problem, null) } };
  },
});
