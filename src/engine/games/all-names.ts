// Apart from `names.ts`, which each game's first script has.
import { TITLE_KEYS, type GameName } from './names';

/** The names of all games, in alphabetical order. */
export const GAME_NAMES = Object.keys(TITLE_KEYS).sort() as readonly GameName[];

/** Whether a value is the name of a game. */
export function isGameName(value: unknown): value is GameName {
  return GAME_NAMES.includes(value as GameName);
}
