import { CHECKED_BOARD_SETTINGS } from '../../engine/board/checked-settings';
import { MAX_PANELS, splitLevels, type BoardRules } from '../../engine/board/settings';
import { readSettings, type RawSettings } from '../../engine/settings/read-settings';
import { errorText } from '../../ui/frame/error-message';
import type { BoardView } from './view';

/** The values of a board's attributes. `site` is the address of one of the site's pages. */
export type Setup = BoardRules & {
  readonly [Key in keyof typeof CHECKED_BOARD_SETTINGS]: (typeof CHECKED_BOARD_SETTINGS)[Key]['fallback'];
};

/** The address of a page of the site in some folder, with or without its last slash. Null when it is no web address. */
function sitePage(site: string): string | null {
  try {
    const url = new URL(site, document.baseURI);
    url.pathname = url.pathname.replace(/\/(?![^/]*\.html$)[^/]+$/, '$&/');
    return /^(https?|file):$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

/** An element's settings, or the sentence that says which is bad. */
export function readSetup(view: BoardView, element: RawSettings<Setup>): Setup | string {
  const read = readSettings<Setup>(CHECKED_BOARD_SETTINGS, element);
  if (!read.ok) {
    const hasTooManyLevels = splitLevels(String(element.topics)).length > MAX_PANELS;
    return hasTooManyLevels ? view.i18n.text('boardLevels', { max: `${MAX_PANELS}` }) : errorText(view, read.error);
  }
  const site = read.value.site && sitePage(read.value.site);
  return read.value.site && !site ? view.i18n.text('boardSite') : { ...read.value, site };
}
