// The settings that tie an element to the page around it. They are no part of an activity, so no link or record has them.
import { PASS_MARK } from './pass-mark';
import { flag, freeText } from './readers';
import { setting } from './roles';

/** The settings of a form control. */
export const FORM_SETTINGS = {
  name: setting('display', freeText(200)),
  required: setting('display', flag),
  disabled: setting('display', flag),
};

/** Those, and what else every game takes from its page. */
export const PAGE_SETTINGS = {
  passMark: setting('display', PASS_MARK),
  autostart: setting('display', flag),
  ...FORM_SETTINGS,
};
