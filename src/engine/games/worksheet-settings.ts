import { flag, freeText, integer, type Size } from '../settings/readers';
import { setting } from '../settings/roles';
import { PLAYER, SEED, SIZE, SYMBOLS } from '../settings/shared';
import { QUESTION_CHOICE } from './question-choice';

/** The most versions of a worksheet: one for each pupil of a large class. */
export const MAX_VERSIONS = 40;

/** The most characters of a link. It is more than a QR code holds, since a sheet is of use without one. */
const MAX_LINK_LENGTH = 20_000;

/** The settings that may differ between the sheets of one worksheet. The quiz's come first, in the quiz's order. */
export const SHEET_SETTINGS = {
  ...QUESTION_CHOICE,
  seed: SEED,
  player: PLAYER,
  /** The title. Null stands for the quiz's. */
  heading: setting('display', freeText(100)),
  /** The address that the QR code opens. */
  link: setting('display', { ...freeText(MAX_LINK_LENGTH), longest: MAX_LINK_LENGTH }),
  /** How many orders of the questions to print. */
  versions: setting('display', integer(1, MAX_VERSIONS, 1)),
};

/** The settings of `<math-worksheet>`. */
export const WORKSHEET_SETTINGS = {
  ...SHEET_SETTINGS,
  /** Whether the answers follow, on pages of their own. */
  answerKey: setting('display', flag),
  size: setting<'display', Size>('display', { ...SIZE, fallback: 'auto' }),
  symbols: SYMBOLS,
};
