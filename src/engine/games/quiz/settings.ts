import { FACT_SETTINGS, span } from '../../settings/fact-settings';
import { choice, integer, seconds, type Setting } from '../../settings/readers';
import { setting, type Rules, type SettingWithRole } from '../../settings/roles';
import {
  COMMON_SETTINGS,
  DIFFICULTY,
  KEYPAD,
  LOCKED,
  PRACTICE_SETTINGS,
  SYMBOLS,
  TIME_FACTOR,
} from '../../settings/shared';

/** The number of questions in the tables check. */
export const CHECK_QUESTIONS = 25;

/** A rule that has another default in the tables check. */
function inCheck<T>(value: NoInfer<T>, reader: Setting<T>): SettingWithRole<T, 'rule'> {
  return setting('rule', { ...reader, presets: { 'tables-check': value } });
}

/** The settings of `<math-quiz>`. */
export const QUIZ_SETTINGS = {
  /** A ready-made quiz. It changes the defaults of the settings after it. */
  preset: setting('rule', choice(['tables-check'] as const, null)),
  difficulty: DIFFICULTY,
  /** How many questions to ask. */
  questions: inCheck(CHECK_QUESTIONS, integer<number>(1, 200, 20)),
  /** The time for each question, or `off`. */
  questionSeconds: inCheck(6, seconds(2, 120, 'off')),
  ...FACT_SETTINGS,
  /** The range of the numbers that a table is multiplied by. */
  factors: setting('rule', span(0, 999, 0)),
  /** Which number a question asks for. */
  missing: setting('rule', choice(['result', 'operand', 'mixed'] as const, 'result')),
  /** Whether marks are shown after each answer, or only at the end. */
  feedback: inCheck('end', choice(['each', 'end'] as const, 'each')),
  locked: LOCKED,
  ...PRACTICE_SETTINGS,
  timeFactor: TIME_FACTOR,
  ...COMMON_SETTINGS,
  keypad: KEYPAD,
  symbols: SYMBOLS,
};

/** The rules of `<math-quiz>`. Where a choice of facts is null, the preset or the difficulty decides. */
export type QuizSettings = Rules<typeof QUIZ_SETTINGS>;
