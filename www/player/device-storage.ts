// The interface between the player page and `play-storage.js`. That script loads while a pupil types their name.
import type { HandInHost } from '../../src/storage/progress/hand-in';
import type { ResultStore } from '../../src/storage/progress/result';

/** The device's results. */
export interface DeviceStorage {
  /** Opens them. `onChange` is called on a storage fault, and when another tab changes something. */
  open(onChange: () => void): ResultStore;
  /** Makes a `<math-hand-in>` for a player's results. */
  handIn(host: HandInHost): HTMLElement;
  /** Offers all that the page has of a player as a results file. */
  saveFile(store: ResultStore, player: string): void;
}

/** Where the script puts itself. */
export const storageScript = globalThis as { mathGameStorage?: DeviceStorage };
