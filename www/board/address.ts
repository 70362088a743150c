import type { Params } from '../../src/browser/query';
import { CHECKED_BOARD_SETTINGS } from '../../src/engine/board/checked-settings';
import { QUIZ_GAME } from '../../src/engine/games/question-choice';
import { choice } from '../../src/engine/settings/readers';
import { teacherLanguage } from '../../src/locales/teacher/language';
import { byParameter } from '../shared/activity';
import { BOARD_ATTRIBUTES } from '../shared/board-link';
import { withDefaultLanguage } from '../shared/default-language';
import { explainFault } from '../shared/explain-link';
import { misspellingsIn } from '../shared/misspellings';
import { PAGE_SETTINGS } from '../shared/page-settings';
import { readLink, unreadIn, type Settings } from '../shared/read-link';

/** What the address of `board.html` asks for. */
export interface BoardAddress {
  readonly params: Params;
  /** Why it cannot be used, in sentences. */
  readonly faults: readonly string[];
}

const { title, lang, theme } = PAGE_SETTINGS;

/** Every parameter that `board.html` takes. With `game`, it takes a quiz's link. */
export const ADDRESS_SETTINGS: Settings = {
  ...Object.fromEntries(
    Object.entries(byParameter(CHECKED_BOARD_SETTINGS)).filter(([name]) => BOARD_ATTRIBUTES.includes(name)),
  ),
  ...{ game: choice([QUIZ_GAME], null), title, lang, theme },
};

/** The parameters that say how to ask, and not what. An address with only these opens on the choice of a topic. */
const HOW = [
  'questions',
  'question-seconds',
  'reveal',
  'panels',
  'pictures',
  'speak',
  'sound',
  'symbols',
  'lang',
  'theme',
];

/** Whether some parameters choose the questions. */
export function choosesQuestions(params: Params): boolean {
  return Object.keys(params).some(name => !HOW.includes(name));
}

/** Reads the page's address. */
export function readBoardAddress(): BoardAddress {
  const { params, cut, suspects, isChecked } = readLink(location.search + location.hash, ADDRESS_SETTINGS);
  // The element explains its own settings, in the class's language.
  const checked = choosesQuestions(params) ? ['game', 'title', 'lang', 'theme'] : HOW;
  const errors = unreadIn(params, Object.fromEntries(checked.map(name => [name, ADDRESS_SETTINGS[name]])));
  const faults = cut ? [cut] : [...misspellingsIn(suspects, ADDRESS_SETTINGS), ...errors];
  // A link that the site wrote has its language in it, or else is in English.
  const isTyped = !isChecked && choosesQuestions(params);
  return {
    params: isTyped ? withDefaultLanguage(params) : params,
    faults: faults.flatMap(fault => explainFault(teacherLanguage(), fault)),
  };
}
