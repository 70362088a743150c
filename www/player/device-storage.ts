// What the player page and `play-storage.js` know of each other. That script loads while a pupil types their name.
import type { ResultStore } from '../../src/storage/progress/result';

/** The device's results. */
export interface DeviceStorage {
  /** Opens them. `changed` hears of a fault, and of another tab's work. */
  open(changed: () => void): ResultStore;
  /** Offers all that the page has of a player as a results file. */
  saveFile(store: ResultStore, player: string): void;
}

/** Where the script puts itself. */
export const storageScript = globalThis as { mathGameStorage?: DeviceStorage };
