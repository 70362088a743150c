import type { GameName } from '../games/names';
import { GAME_NAMES } from '../games/all-names';
import { settingsFor, type GAME_SETTINGS } from '../games/settings';
import { PAGE_SETTINGS } from '../settings/page-settings';
import { choice, flag } from '../settings/readers';
import { setting } from '../settings/roles';
import { DIFFICULTIES, SEED, SIZE, SYMBOLS } from '../settings/shared';
import { SLOW_AFTER } from '../settings/teaching';

/** The settings of `<session-analysis>`. `difficulty` and `seed` choose which records it shows. */
export const ANALYSIS_SETTINGS = {
  difficulty: setting('display', choice(DIFFICULTIES, null)),
  seed: setting('display', SEED),
  /** Null leaves it to each record. */
  slowAfter: setting<'display', number | 'off' | null>('display', { ...SLOW_AFTER, fallback: null }),
  size: SIZE,
  compact: setting('display', flag),
  symbols: SYMBOLS,
};

type GameAttributes = { [Name in GameName]: (typeof GAME_SETTINGS)[Name] & typeof PAGE_SETTINGS };

/** Every setting that each game takes as an attribute, by tag. `facts` checks only lists of two-number facts. */
export const ATTRIBUTE_SETTINGS = Object.fromEntries(
  GAME_NAMES.map(name => [name, { ...settingsFor(name), ...PAGE_SETTINGS }]),
) as GameAttributes;
