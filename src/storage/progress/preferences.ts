import { isText } from '../../engine/core/shape';
import { TextStore } from '../text-store';
import { readVersioned } from '../versioned';

/** What a grown-up has chosen for everyone on the device. */
export interface Preferences {
  /** Null follows the browser. */
  readonly lang: string | null;
  readonly speak: boolean;
}

const FORMAT = 'math-game-preferences';

const storage = new TextStore('localStorage');

/** The device's preferences. */
export function readPreferences(): Preferences {
  const read = readVersioned<Preferences>(storage.get(FORMAT), FORMAT, {
    lang: value => value === null || isText(value),
    speak: value => typeof value === 'boolean',
  });
  return read.ok ? read.value : { lang: null, speak: false };
}

/** Changes some of the device's preferences. */
export function changePreferences(change: Partial<Preferences>): void {
  storage.set(FORMAT, JSON.stringify({ format: FORMAT, version: 1, ...readPreferences(), ...change }));
}
