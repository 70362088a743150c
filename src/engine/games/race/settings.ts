import { ANSWERS } from '../../settings/answers';
import { FACT_SETTINGS } from '../../settings/fact-settings';
import { flag, integer, seconds } from '../../settings/readers';
import { setting, type Rules } from '../../settings/roles';
import { COMMON_SETTINGS, SOUND, DIFFICULTY, KEYPAD, SYMBOLS } from '../../settings/shared';
import { LOCKED, TIME_FACTOR } from '../../settings/extra-time';
import { PICTURES, PRACTICE_SETTINGS } from '../../settings/teaching';

/** The settings of `<mathmatic-race>`. */
export const RACE_SETTINGS = {
  difficulty: DIFFICULTY,
  /** The points that win. */
  target: setting('rule', integer(1, 1000, 101)),
  /** The most rounds. */
  rounds: setting('rule', integer(1, 100, 25)),
  /** The length of a round, or `off` for one untimed round. */
  roundSeconds: setting('rule', seconds(5, 3600, 30)),
  ...FACT_SETTINGS,
  /** Whether a round asks every fact before it repeats one. */
  noRepeats: setting('rule', flag),
  answers: ANSWERS,
  locked: LOCKED,
  ...PRACTICE_SETTINGS,
  timeFactor: TIME_FACTOR,
  sound: SOUND,
  ...COMMON_SETTINGS,
  pictures: PICTURES,
  keypad: KEYPAD,
  symbols: SYMBOLS,
};

/** The rules of `<mathmatic-race>`. Null means that the difficulty decides. */
export type RaceSettings = Rules<typeof RACE_SETTINGS>;
