import { QUESTION_CHOICE, QUESTION_SECONDS } from '../games/question-choice';
import { choice, freeText, integer, normalise, type Setting } from '../settings/readers';
import { setting, type Rules } from '../settings/roles';
import { SEED, SIZE, SOUND, SYMBOLS } from '../settings/shared';
import { PICTURES, SPEAK } from '../settings/teaching';

/** The most questions that stand side by side. */
export const MAX_PANELS = 4;

/** The levels of a value of `topics`, which `|` separates. */
export function splitLevels(text: string): string[] {
  return normalise(text)
    .split('|')
    .filter(level => QUESTION_CHOICE.topics.read(level));
}

/** The setting for the topics of each level. `topics` reads one level. */
export function levelsOf(topics: Setting<readonly string[] | null>): Setting<readonly (readonly string[])[] | null> {
  return {
    accepts: topics.accepts,
    fallback: null,
    read(text) {
      const levels = splitLevels(text).map(topics.read);
      const isValid = levels.length > 0 && levels.length <= MAX_PANELS && levels.every(Boolean);
      return isValid ? (levels as string[][]) : undefined;
    },
    badEntry: text => topics.badEntry?.(splitLevels(text).join()),
  };
}

/** The settings of `<math-board>`. They let any topic and any list through: `CHECKED_BOARD_SETTINGS` checks those. */
export const BOARD_SETTINGS = {
  ...QUESTION_CHOICE,
  /** The topics of each level. */
  topics: setting('rule', levelsOf(QUESTION_CHOICE.topics)),
  /** How many questions stand side by side. Each level has at least one. */
  panels: setting('rule', integer(1, MAX_PANELS, 1)),
  questionSeconds: QUESTION_SECONDS,
  /** When answers are shown. With null, a press shows one and the timer does not. */
  reveal: setting('rule', choice(['each', 'end'] as const, null)),
  seed: SEED,
  /** The title. Null stands for the board's own. */
  heading: setting('display', freeText(100)),
  /** The address of the site that pupils' links lead to. */
  site: setting('display', freeText(500)),
  speak: SPEAK,
  sound: SOUND,
  pictures: PICTURES,
  size: SIZE,
  symbols: SYMBOLS,
};

/** The rules of `<math-board>`. */
export type BoardRules = Rules<typeof BOARD_SETTINGS>;
