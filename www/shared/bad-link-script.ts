import type { explainFault } from './explain-link';

/** The script that explains a bad link. */
export const BAD_LINK_FILE = 'bad-link.js';

/** Where that script puts its one function. */
export const badLinkScript = globalThis as { mathGameExplainFault?: typeof explainFault };
