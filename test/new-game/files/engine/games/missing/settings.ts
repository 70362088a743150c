import { integer } from '../../../../../../src/engine/settings/readers';
import { setting, type Rules } from '../../../../../../src/engine/settings/roles';
import { COMMON_SETTINGS, DIFFICULTY, KEYPAD } from '../../../../../../src/engine/settings/shared';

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
