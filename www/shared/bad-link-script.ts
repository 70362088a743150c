import type { LinkFault } from './read-link';

/** The script that explains a bad link. */
export const BAD_LINK_FILE = 'bad-link.js';

/** Where that script puts its one function. */
export const badLinkScript = globalThis as { mathGameExplainFault?: (lang: string, fault: LinkFault) => string[] };
