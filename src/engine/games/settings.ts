import type { ElementSettings } from '../settings/roles';
import { BOND_SETTINGS } from './bonds/settings';
import { MYSTERY_SETTINGS } from './mystery/settings';
import type { GameName } from './names';
import { QUIZ_SETTINGS } from './quiz/settings';
import { RACE_SETTINGS } from './race/settings';

/** Each game's settings, with their exact types. */
export const GAME_SETTINGS = {
  'math-game': BOND_SETTINGS,
  'math-quiz': QUIZ_SETTINGS,
  'mathmatic-race': RACE_SETTINGS,
  'mystery-number': MYSTERY_SETTINGS,
};

/** The reader and the role of each setting of a game. */
export function settingsFor(game: GameName): ElementSettings {
  return GAME_SETTINGS[game];
}
