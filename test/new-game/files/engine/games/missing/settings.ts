import { integer } from '../../settings/readers';
import { setting, type Rules } from '../../settings/roles';
import { COMMON_SETTINGS, DIFFICULTY, KEYPAD } from '../../settings/shared';

/** The settings of `<missing-number>`. */
export const MISSING_SETTINGS = {
  difficulty: DIFFICULTY,
  /** How many questions to ask, or null to play until End Game. */
  questionCount: setting('rule', integer(1, 50, null)),
  ...COMMON_SETTINGS,
  keypad: KEYPAD,
};

/** The rules of `<missing-number>`. */
export type MissingSettings = Rules<typeof MISSING_SETTINGS>;
