// The start-up code of `dist/scorm.js`.
import { startBridge } from '../lms/bridge/bridge';

// A second copy of the script would report every answer twice.
const STARTED = Symbol.for('math-game-elements/scorm');

/** Starts the bridge. `defineHandIn` defines the script's own `<math-hand-in>`, unless the page has that element. */
export function startScorm(defineHandIn: () => Promise<unknown>): void {
  if (!globalThis.document || STARTED in window) return;
  Object.assign(window, { [STARTED]: true });
  startBridge(document.currentScript?.dataset ?? {}, defineHandIn);
}
