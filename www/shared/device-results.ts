// The results that are stored on the device, as the pages for pupils use them.
import { warnOfLeaving } from '../../src/browser/leaving';
import { saveResults } from '../../src/browser/save-results';
import { preloadTexts } from '../../src/locales/loaded-languages';
import { attachHandIn, recordsOf, type HandInHost } from '../../src/storage/progress/hand-in';
import { ProgressStore } from '../../src/storage/progress/progress-store';
import { newestFirst, type ResultStore } from '../../src/storage/progress/result';

/** Opens them. `onChange` is called on a storage fault, and when another tab changes something. */
export function openResults(onChange: () => void): ProgressStore {
  const store = new ProgressStore(onChange);
  addEventListener('beforeunload', event => store.isAtRisk && warnOfLeaving(event));
  void store.open();
  preloadTexts('handIn');
  return store;
}

/** Makes a `<math-hand-in>` for a player's results. */
export function handInElement(host: HandInHost): HTMLElement {
  const element = document.createElement('math-hand-in');
  element.setAttribute('size', 'fill');
  attachHandIn(element, host);
  return element;
}

/** Offers all that the page has of a player as a results file. */
export function saveResultsOf(store: ResultStore, player: string): void {
  saveResults(recordsOf(newestFirst(store.resultsOf(player)), store));
}
