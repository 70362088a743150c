// What the built scripts run after they have defined their tags. Stencil compiles this file
// with the elements, so it shares their code. It is no part of the public surface.
import { loadAllFeatures } from './browser/feature';
import { DEFERRED } from './ui/deferred/feature';

/** Finishes a single-file script, which holds every feature and turns divs into elements. */
export function startSingleFile(): void {
  if (!globalThis.document) return;
  loadAllFeatures();
  void import('./browser/upgrade-divs').then(({ upgradeDivs }) => upgradeDivs());
}

/** Defines `<session-analysis>` in the background, as the package's import of a game promises. */
export function startPackageModule(): void {
  if (globalThis.document) DEFERRED.loadWithRetries();
}
