import { flag, integer } from '../../settings/readers';
import { setting, type Rules } from '../../settings/roles';
import { COMMON_SETTINGS, SOUND, DIFFICULTY } from '../../settings/shared';
import { PRACTICE_SETTINGS } from '../../settings/teaching';

/** The settings of `<math-game>`. */
export const BOND_SETTINGS = {
  difficulty: DIFFICULTY,
  /** Whether a number may be picked twice. */
  doubles: setting('rule', flag),
  /** How many puzzles to ask, or null to play until End Game. */
  questions: setting('rule', integer(1, 1000, null)),
  ...PRACTICE_SETTINGS,
  sound: SOUND,
  ...COMMON_SETTINGS,
};

/** The rules of `<math-game>`. */
export type BondSettings = Rules<typeof BOND_SETTINGS>;
