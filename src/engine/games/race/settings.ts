import { OPERATORS } from '../../questions/facts';
import { choices, flag, integer, numbers, seconds, span } from '../../settings/readers';
import { setting, type Rules } from '../../settings/roles';
import { ADAPTIVE_SETTINGS, COMMON_SETTINGS, DIFFICULTY, KEYPAD, SYMBOLS, TIME_FACTOR } from '../../settings/shared';

/** The settings of `<mathmatic-race>`. */
export const RACE_SETTINGS = {
  difficulty: DIFFICULTY,
  /** The points that win. */
  target: setting('rule', integer(1, 1000, 101)),
  /** The most rounds. */
  rounds: setting('rule', integer(1, 100, 25)),
  /** The length of a round, or `off` for one untimed round. */
  roundSeconds: setting('rule', seconds(5, 3600, 30)),
  /** The operations to mix. */
  operations: setting('rule', choices(OPERATORS, ['+', '-', '×x*·⋅', '÷/:'])),
  /** The times tables to ask. */
  tables: setting('rule', numbers(1, 99)),
  /** The range of sums and minuends. */
  sums: setting('rule', span(0, 1000, 3)),
  /** Whether the player is denied the choice of extra time. */
  locked: setting('rule', flag),
  ...ADAPTIVE_SETTINGS,
  timeFactor: TIME_FACTOR,
  ...COMMON_SETTINGS,
  keypad: KEYPAD,
  symbols: SYMBOLS,
};

/** The rules of `<mathmatic-race>`. Null means that the difficulty decides. */
export type RaceSettings = Rules<typeof RACE_SETTINGS>;
