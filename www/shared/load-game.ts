import type { FileLoader } from './file-loader';
import { loadFile } from './load-file';
import { canLoadModules, gameFile, isStyleSheet, lazyFile } from './site-files';

/** Loads the lazy form of a script where it can, and gives whether it did. Otherwise the single file takes its place. */
export async function loadLazily(file: string): Promise<boolean> {
  return canLoadModules() && !isStyleSheet(file) && loadFile(lazyFile(file), 'module');
}

/** Loads an element's script, and settles once the element is defined. */
export async function loadGame(game: string, loader: FileLoader): Promise<void> {
  const isDefined = (): boolean => customElements.get(game) !== undefined;
  if (!isDefined()) await loadLazily(gameFile(game));
  await loader.required(gameFile(game), isDefined);
}
