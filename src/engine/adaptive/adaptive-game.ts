import { deepFreeze } from '../core/freeze';
import type { Question } from '../questions/question';
import type { Game, GameState, Setup } from '../record/game';
import type { BaseAttempt } from '../record/session';
import type { Mix } from '../topics/mix';
import type { Deck } from './deck';
import { deckOf, type AdaptiveSession } from './review';

type AdaptiveState = GameState<AdaptiveSession<BaseAttempt>>;

/** What adaptive play must know about one game. */
export interface AdaptiveRules<State extends AdaptiveState> {
  readonly questionOf: (attempt: State['session']['attempts'][number]) => Question;
  /** The topics of a record, in a game that takes them. */
  readonly mixOf?: (settings: State['session']['settings']) => Mix | null;
  readonly openingDeck: (setup: Setup<State['session']['settings']>, state: State) => Deck;
  /** The open question, which the plain game replaces whenever it moves on. */
  readonly openQuestion: (state: State) => unknown;
  /** Puts a question from the deck in place of the open one. */
  readonly ask: (state: State, deck: Deck) => State;
}

/** Adds the `adaptive` setting to a game: the record carries a deck, which chooses each question in place of the seed. */
export function withAdaptivePlay<State extends AdaptiveState, Plain extends Game<State, never>>(
  game: Plain,
  { questionOf, mixOf, openingDeck, openQuestion, ask }: AdaptiveRules<State>,
): Plain {
  const deckAfter = ({ session }: State, attempt?: BaseAttempt): Deck | undefined =>
    deckOf(session, questionOf, mixOf?.(session.settings) ?? null, attempt);
  const choose = (state: State): State => {
    const deck = deckAfter(state);
    return deck ? ask(state, deck) : state;
  };
  const withDeck = (state: State, deck: Deck | undefined): State => {
    const { session } = state;
    return deck ? { ...state, session: deepFreeze({ ...session, position: { ...session.position, deck } }) } : state;
  };
  const moves: Pick<Game<State, never>, 'start' | 'restore' | 'move'> = {
    start(setup, now) {
      const state = game.start(setup, now);
      return choose(withDeck(state, setup.settings.adaptive ? openingDeck(setup, state) : undefined));
    },
    restore: (session, now) => choose(game.restore(session, now)),
    move(before, move, now) {
      const state = game.move(before, move, now);
      const attempt = state.session.attempts[before.session.attempts.length];
      if (attempt) return choose(withDeck(state, deckAfter(before, attempt)));
      return openQuestion(state) === openQuestion(before) ? state : choose(state);
    },
  };
  return { ...game, ...moves };
}
