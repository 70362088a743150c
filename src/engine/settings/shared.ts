// The settings that more than one element takes.
import { box, choice, flag, freeText, signPair } from './readers';
import { setting } from './roles';

/** The difficulties, easiest first. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** How hard a game is. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The text that decides a game's questions. */
export const SEED = setting('identity', freeText(200));

/** The player's name. */
export const PLAYER = setting('identity', freeText(100));

/** The element's box. */
export const SIZE = setting('display', box(100, 4000, 500));

/** When the on-screen keypad shows. */
export const KEYPAD = setting('display', choice(['auto', 'on', 'off'] as const, 'auto'));

/** The signs for times and divide. */
export const SYMBOLS = setting('display', signPair);

/** How hard a game is, `medium` by default. */
export const DIFFICULTY = setting('rule', choice(DIFFICULTIES, 'medium'));

/** Whether keys, answers and the end of a game make a sound. */
export const SOUND = setting('display', flag);

/** The settings that every game takes, beside `difficulty`. */
export const COMMON_SETTINGS = { seed: SEED, player: PLAYER, size: SIZE };
