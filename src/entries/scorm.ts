// The entry point of `dist/scorm.js`.
import { startBridge } from '../lms/bridge/bridge';

// A second copy of the script would report every answer twice.
const STARTED = Symbol.for('math-game-elements/scorm');

if (globalThis.document && !(STARTED in window)) {
  Object.assign(window, { [STARTED]: true });
  startBridge(document.currentScript?.dataset ?? {});
}
