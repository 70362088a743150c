import { following } from '../../questions/order';
import { checkingTopics } from '../../topics/check-topics';
import { mixOf } from '../../topics/mix';
import type { RaceGame, RaceState } from './moves';

/**
 * Puts the topics' next question in place of the open one. They run on from round to round, so that nothing repeats, and
 * skip the question that a round ended on.
 */
function ask(state: RaceState, before?: RaceState): RaceState {
  const { seed, settings, position } = state.session;
  const mix = state.drawn !== before?.drawn && mixOf(settings);
  if (!mix) return state;
  const listed = before?.listed ?? mix.samples();
  if (position.queue?.length) return { ...state, listed };
  return { ...state, listed, drawn: following(mix.dealer(seed)(state.answered + position.round - 1), null) };
}

/** Adds the setting `topics` to a race. */
export function raceWithTopics(game: RaceGame): RaceGame {
  return {
    ...game,
    settings: checkingTopics(game.settings),
    start: (setup, now) => ask(game.start(setup, now)),
    restore: (session, now) => ask(game.restore(session, now)),
    move: (state, move, now) => ask(game.move(state, move, now), state),
  };
}
