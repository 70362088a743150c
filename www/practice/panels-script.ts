// The interface to the page's script for teachers and bad links, which a child does not wait for.
import type { LinkFault } from '../shared/read-link';
import type { Link } from './link';

/** That script. */
export const PANELS_FILE = 'practice-panels.js';

/** What it gives the page. Each function draws into a box, in a language. */
export interface Panels {
  /** The maker of a link for a class, which begins with the topics of the page's own link. */
  linkMaker(box: HTMLElement, lang: string, link: Link): void;
  /** The card about a link's faults. `goOn` is called by its button. */
  badLink(box: HTMLElement, lang: string, faults: readonly LinkFault[], goOn: () => void): void;
}

/** Where the script puts those. */
export const panelsScript = globalThis as { mathGamePanels?: Panels };
