import { choice, choices } from '../../settings/readers';
import { setting, type Rules } from '../../settings/roles';
import { COMMON_SETTINGS, SOUND, DIFFICULTIES, KEYPAD } from '../../settings/shared';
import { OPERATION_NAMES } from './operations';

/** The settings of `<mystery-number>`. */
export const MYSTERY_SETTINGS = {
  /** Null lets the player choose before each trick. */
  difficulty: setting('rule', choice(DIFFICULTIES, null)),
  /** Null uses the difficulty's own list. */
  operations: setting('rule', choices(OPERATION_NAMES)),
  sound: SOUND,
  ...COMMON_SETTINGS,
  keypad: KEYPAD,
};

/** The rules of `<mystery-number>`. */
export type MysterySettings = Rules<typeof MYSTERY_SETTINGS>;
