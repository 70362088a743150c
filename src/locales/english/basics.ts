// The elements' texts that the site's pages use too. They are separate, so that a page loads no others.
import { enEssentials } from './essentials';
import { enLabels } from './labels';

/** The texts that the pages share with the elements. */
export const enBasics = { ...enEssentials, ...enLabels };

/** The key of one of those. */
export type BasicKey = keyof typeof enBasics;

/** The buttons that step through questions. */
export const enSteps = {
  next: 'Next',
  back: 'Back',
  cancel: 'Cancel',
  yes: 'Yes',
  no: 'No',
};
