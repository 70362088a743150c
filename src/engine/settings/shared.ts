// The settings that more than one element takes.
import { RECALL_SECONDS } from '../questions/recall-seconds';
import { box, choice, flag, freeText, seconds, signPair } from './readers';
import { setting } from './roles';

/** The difficulties, easiest first. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** How hard a game is. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The player's choice of time: as set, half as long again, twice as long, or no timer. */
export type TimeFactor = 1 | 1.5 | 2 | 'off';

/** The player's choices of time. */
export const TIME_FACTORS: readonly TimeFactor[] = [1, 1.5, 2, 'off'];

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

/** The player's choice of extra time. */
export const TIME_FACTOR = setting<'player-rule', TimeFactor>('player-rule', {
  accepts: { kind: 'choice', choices: TIME_FACTORS.map(String) },
  fallback: 1,
  read: text => TIME_FACTORS.find(factor => String(factor) === text),
});

/** Whether the player is denied the choice of extra time. */
export const LOCKED = setting('rule', flag);

/** Whether each question is read aloud. */
export const SPEAK = setting('display', flag);

/** Whether keys, answers and the end of a game make a sound. */
export const SOUND = setting('display', flag);

/** Whether each question has its picture, without the answer. */
export const PICTURES = setting('display', flag);

/** The seconds after which a right answer to a recalled fact is slow, or `off`. */
export const SLOW_AFTER = setting('rule', seconds(1, 120, RECALL_SECONDS));

/** The settings of a game that practises facts. */
export const PRACTICE_SETTINGS = {
  /** Whether a miss is explained. */
  teach: setting('rule', flag),
  speak: SPEAK,
  /** Whether questions are chosen from the player's accuracy and speed. */
  adaptive: setting('rule', flag),
  /** Whether the player's fact memory is saved from one game to the next. */
  remember: setting('rule', flag),
  slowAfter: SLOW_AFTER,
};

/** The settings that every game takes, beside `difficulty`. */
export const COMMON_SETTINGS = { seed: SEED, player: PLAYER, size: SIZE };
