import type { explainFault } from './explain-link';
import type { FileLoader } from './file-loader';
import type { misspellingsIn } from './misspellings';
import type { Entry } from './query';
import type { LinkFault, Settings } from './read-link';

/** Where `bad-link.js` puts its functions. */
export const badLinkScript = globalThis as {
  mathGameExplainFault?: typeof explainFault;
  mathGameMisspellings?: typeof misspellingsIn;
};

/** The misspellings among a link's doubts, and then its other faults. `bad-link.js` loads only when there are some of either. */
export async function allFaults(
  faults: readonly LinkFault[],
  doubts: readonly Entry[],
  settings: Settings,
  loader: FileLoader,
): Promise<LinkFault[]> {
  if (faults[0] || doubts[0]) await loader.required('bad-link.js', () => 'mathGameMisspellings' in badLinkScript);
  return [...(badLinkScript.mathGameMisspellings?.(doubts, settings) ?? []), ...faults];
}
