// Names for things that came without one. They are stored and compared, so they are translated only when shown.
import { msg } from '@lit/localize';

/** The file name of pasted text. */
export const PASTED_TEXT = 'Pasted text';

/** The file name of a pasted screenshot. */
export const PASTED_PICTURE = 'Pasted picture';

/** The file name of a code that the camera read. */
export const SCANNED_CODE = 'Scanned code';

/** The title of a Moodle report whose file's name gives none. */
export const MOODLE_ACTIVITY = 'Moodle activity';

/** The account of a Moodle row without a name. */
export const NO_NAME = 'No name';

const SHOWN = new Map([
  [PASTED_TEXT, msg('Pasted text')],
  [PASTED_PICTURE, msg('Pasted picture')],
  [SCANNED_CODE, msg('Scanned code')],
  [MOODLE_ACTIVITY, msg('Moodle activity')],
  [NO_NAME, msg('No name')],
]);

/** A stored file name, title or account as it is shown. Only the stand-ins change. */
export function shownName(stored: string): string {
  return SHOWN.get(stored) ?? stored;
}
