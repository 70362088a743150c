import { CHECKED_BOARD_SETTINGS } from '../board/checked-settings';
import { checkingQuestions } from '../topics/any-questions';
import { TAG_SETTINGS } from './tag-settings';

/** Every setting that each element takes as an attribute, by tag. */
export const ELEMENT_SETTINGS = {
  ...Object.fromEntries(Object.entries(TAG_SETTINGS).map(([tag, table]) => [tag, checkingQuestions(table)])),
  'math-board': CHECKED_BOARD_SETTINGS,
} as typeof TAG_SETTINGS;
