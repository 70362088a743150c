// When a store is opened and closed. One with unsaved work outlasts its element, and asks before the page is left.
import { warnOfLeaving } from '../../browser/leaving';
import type { Store } from './app';

/** Each open store, and whether an element still uses it. */
const stores = new Map<Store, boolean>();

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if ([...stores.keys()].some(({ isAtRisk }) => isAtRisk)) warnOfLeaving(event);
}

/** Opens a store for an element. */
export function openStore(store: Store): Promise<void> {
  stores.set(store, true);
  addEventListener('beforeunload', askBeforeLeaving);
  return store.open();
}

/** Closes a store once its work is saved, unless it is opened again first. */
export async function releaseStore(store: Store): Promise<void> {
  stores.set(store, false);
  await store.flush();
  if (stores.get(store) || store.isAtRisk) return;
  store.close();
  stores.delete(store);
}

/** Waits until the page's own scripts have run, since one of them may be about to set `store`. */
export async function afterPageScripts(): Promise<void> {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (document.readyState !== 'complete' && !timing?.domContentLoadedEventStart)
    await new Promise(done =>
      ['DOMContentLoaded', 'load'].forEach(type => addEventListener(type, done, { once: true })),
    );
  // A timer would be held back in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise(done => ((port1.onmessage = done), port2.postMessage(null)));
  port1.close();
}
