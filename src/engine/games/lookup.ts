import * as registry from './registry';
import type { GameDefinition } from '../definition/game-definition';
import type { GameState } from '../record/game';

/** The exact type of each definition in the registry, as a union. */
export type RegisteredGame = (typeof registry)[keyof typeof registry];

/** A game's name, which is also its tag. Later releases may add names. */
export type GameName = RegisteredGame['name'];

/** The record of the game with a name. */
export type SessionFor<Name extends GameName> = Parameters<
  Extract<RegisteredGame, { name: Name }>['moves']['restore']
>[0];

/** The record of any game: plain JSON, from which analysis, resume and reports are all made. */
export type Session = { [Name in GameName]: SessionFor<Name> }[GameName];

/** One answer in any game. */
export type Attempt = Session['attempts'][number];

/** The key of each text that a definition names: its title, and the lines of its summary. */
type TextKey = RegisteredGame['title'] | Exclude<ReturnType<RegisteredGame['summarise']>[number], false>['text'];

/** A definition, for code that works with any game. Give its functions only that game's records. */
export type AnyGame = GameDefinition<GameState<Session>, never, TextKey>;

const GAMES = Object.fromEntries(Object.values(registry).map(game => [game.name, game as unknown as AnyGame]));

/** The names of all games, in alphabetical order. */
export const GAME_NAMES = Object.keys(GAMES).sort() as readonly GameName[];

/** The definition of a game. */
export function definitionOf(name: GameName): AnyGame {
  return GAMES[name];
}

/** Whether a value is the name of a game. */
export function isGameName(value: unknown): value is GameName {
  return GAME_NAMES.includes(value as GameName);
}
