// Whether the player has muted the sounds. It holds for every element of a site, in every tab.
import { TextStore } from './text-store';

const KEY = 'math-game-muted';

const store = new TextStore('localStorage');

/** Whether the sounds are muted. */
export function isMuted(): boolean {
  return store.get(KEY) !== null;
}

/** Mutes or unmutes. Browsers tell only other tabs of a change, so this tells the page's own elements too. */
export function setMuted(muted: boolean): void {
  if (muted) store.set(KEY, '1');
  else store.remove(KEY);
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

/** Calls back after each change, until `signal` aborts. */
export function watchMuted(onChange: () => void, signal?: AbortSignal): void {
  addEventListener('storage', ({ key }) => key === KEY && onChange(), { signal });
}
