import { ANY_LIST } from '../settings/any-list';
import { ATTRIBUTE_SETTINGS } from './attribute-settings';

/** Every setting that each element takes as an attribute, by tag. */
export const ELEMENT_SETTINGS = Object.fromEntries(
  Object.entries(ATTRIBUTE_SETTINGS).map(([tag, table]) => [tag, ANY_LIST.checking(table)]),
) as typeof ATTRIBUTE_SETTINGS;
