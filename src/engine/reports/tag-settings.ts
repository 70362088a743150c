// Apart from the games' own table, so that a page which only plays a game does not load the worksheet's.
import { WORKSHEET_SETTINGS } from '../games/worksheet-settings';
import { ANALYSIS_SETTINGS, ATTRIBUTE_SETTINGS } from './attribute-settings';

/** Every setting that each element takes as an attribute, by tag. `facts` checks only lists of two-number facts. */
export const TAG_SETTINGS = {
  ...ATTRIBUTE_SETTINGS,
  'math-worksheet': WORKSHEET_SETTINGS,
  'session-analysis': ANALYSIS_SETTINGS,
};
