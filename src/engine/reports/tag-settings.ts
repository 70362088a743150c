// Apart from the games' own table, so that a page which only plays a game does not load the worksheet's.
import { BOARD_SETTINGS } from '../board/settings';
import { DAILY_SETTINGS } from '../games/daily-settings';
import { WORKSHEET_SETTINGS } from '../games/worksheet-settings';
import { FORM_SETTINGS } from '../settings/page-settings';
import { freeText } from '../settings/readers';
import { setting } from '../settings/roles';
import { PLAYER } from '../settings/shared';
import { SPEAK } from '../settings/teaching';
import { ANALYSIS_SETTINGS, ATTRIBUTE_SETTINGS } from './attribute-settings';

const { compact, difficulty, seed, size, symbols } = ANALYSIS_SETTINGS;

const TEXT = setting('display', freeText(200));

/** Every setting that each element takes as an attribute, by tag. `facts` checks only lists of two-number facts. */
export const TAG_SETTINGS = {
  ...ATTRIBUTE_SETTINGS,
  'math-board': BOARD_SETTINGS,
  'math-fact-map': { compact, difficulty, seed, size, symbols },
  'math-hand-in': { difficulty, seed, size },
  'math-practice': DAILY_SETTINGS,
  'math-question': { ask: TEXT, answer: TEXT, unit: TEXT, player: PLAYER, speak: SPEAK, symbols, ...FORM_SETTINGS },
  'math-worksheet': WORKSHEET_SETTINGS,
  'session-analysis': ANALYSIS_SETTINGS,
};
