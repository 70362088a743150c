import { ANY_LIST } from '../settings/any-list';
import { TAG_SETTINGS } from './tag-settings';

/** Every setting that each element takes as an attribute, by tag. */
export const ELEMENT_SETTINGS = Object.fromEntries(
  Object.entries(TAG_SETTINGS).map(([tag, table]) => [tag, ANY_LIST.checking(table)]),
) as typeof TAG_SETTINGS;
