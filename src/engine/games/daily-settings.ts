import { FACT_SETTINGS } from '../settings/fact-settings';
import { flag, freeText, integer } from '../settings/readers';
import { setting } from '../settings/roles';
import { COMMON_SETTINGS, DIFFICULTY, KEYPAD, SYMBOLS } from '../settings/shared';
import { PICTURES, SPEAK } from '../settings/teaching';

/** About how long a practice takes, unless a grown-up or the page says otherwise. */
export const DEFAULT_MINUTES = 5;

/** The settings of `<math-practice>`. */
export const DAILY_SETTINGS = {
  /** The topics to ask, in place of the child's own path. */
  topics: FACT_SETTINGS.topics,
  /** The child's school year in England. */
  year: setting('rule', integer(1, 6, null)),
  /** About how long a practice takes. */
  minutes: setting('rule', integer(1, 20, null)),
  /** The size of the numbers in topics that are learnt as a whole. */
  difficulty: DIFFICULTY,
  speak: SPEAK,
  pictures: PICTURES,
  /** Unlike in a game, the sounds are on by default. */
  sound: setting('display', { ...flag, fallback: true }),
  ...COMMON_SETTINGS,
  /** The id of the teacher's piece of work, which each stored practice then has. */
  workId: setting('identity', freeText(200)),
  keypad: KEYPAD,
  symbols: SYMBOLS,
};
