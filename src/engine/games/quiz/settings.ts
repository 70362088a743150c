import type { Span } from '../../core/numbers';
import type { Fields } from '../../core/shape';
import { ANSWERS } from '../../settings/answers';
import { FACT_SETTINGS, span } from '../../settings/fact-settings';
import { choice, integer, seconds, type Setting } from '../../settings/readers';
import { setting, type Rules, type SettingWithRole } from '../../settings/roles';
import { COMMON_SETTINGS, SOUND, DIFFICULTY, KEYPAD, SYMBOLS } from '../../settings/shared';
import { LOCKED, TIME_FACTOR } from '../../settings/extra-time';
import { PICTURES, PRACTICE_SETTINGS } from '../../settings/teaching';

/** The number of questions in the tables check. */
export const CHECK_QUESTIONS = 25;

/** The factors of the tables check. */
export const CHECK_FACTORS: Span = [2, 12];

/** A rule that has another default in the tables check. */
function inCheck<T>(value: NoInfer<T>, reader: Setting<T>): SettingWithRole<T, 'rule'> {
  return setting('rule', { ...reader, fallbackWith: ({ preset }) => (preset ? value : undefined) });
}

/** How many questions a list has, when they are asked in the teacher's order. */
function listedCount({ order, facts }: Fields): number | undefined {
  return order === 'listed' ? (facts as string | null)?.split(/[,;\n]/).length : undefined;
}

/** The settings of `<math-quiz>`. */
export const QUIZ_SETTINGS = {
  /** A ready-made quiz. It changes the defaults of the settings after it. */
  preset: setting('rule', choice(['tables-check'] as const, null)),
  difficulty: DIFFICULTY,
  /** The time for each question, or `off`. */
  questionSeconds: inCheck(6, seconds(2, 120, 'off')),
  /** Whether the questions of `facts` come in the seed's order, or once each as they are listed. */
  order: setting('rule', choice(['shuffled', 'listed'] as const, 'shuffled')),
  ...FACT_SETTINGS,
  /** How many questions to ask. A list in the teacher's order is asked to its end, and no further. */
  questions: setting<'rule', number>('rule', {
    ...integer(1, 200, 20),
    fallbackWith: others => listedCount(others) ?? (others.preset ? CHECK_QUESTIONS : undefined),
    adjust: (count, others) => Math.min(count, listedCount(others) ?? count),
  }),
  /** The range of the numbers that a table is multiplied by. */
  factors: setting('rule', span(0, 999, 0)),
  /** Which number a question asks for. */
  missing: setting('rule', choice(['result', 'operand', 'mixed'] as const, 'result')),
  /** Whether marks are shown after each answer, or only at the end. */
  feedback: inCheck('end', choice(['each', 'end'] as const, 'each')),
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

/** The rules of `<math-quiz>`. Where a choice of facts is null, the preset or the difficulty decides. */
export type QuizSettings = Rules<typeof QUIZ_SETTINGS>;
