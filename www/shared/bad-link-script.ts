import type { Entry } from '../../src/browser/query';
import type { explainFault } from './explain-link';
import type { FileLoader } from './file-loader';
import type { misspellingsIn } from './misspellings';
import type { LinkFault, Settings } from './read-link';

/** Where `bad-link.js` puts its functions. */
export const badLinkScript = globalThis as {
  mathGameExplainFault?: typeof explainFault;
  mathGameMisspellings?: typeof misspellingsIn;
};

/** A link's misspelt parameters, then its other faults. `bad-link.js` loads only if there may be any. */
export async function allFaults(
  faults: readonly LinkFault[],
  suspects: readonly Entry[],
  settings: Settings,
  loader: FileLoader,
): Promise<LinkFault[]> {
  if (faults[0] || suspects[0]) await loader.required('bad-link.js', () => 'mathGameMisspellings' in badLinkScript);
  return [...(badLinkScript.mathGameMisspellings?.(suspects, settings) ?? []), ...faults];
}
