import { isText } from '../../../src/engine/core/shape';
import type { TextStore } from '../../../src/storage/text-store';
import { readVersioned } from './child';

/** What a grown-up has chosen for everyone on the device. */
export interface Preferences {
  /** Null follows the browser. */
  readonly lang: string | null;
  readonly speak: boolean;
}

const FORMAT = 'math-game-preferences';

/** The device's preferences. */
export function readPreferences(texts: TextStore): Preferences {
  const read = readVersioned<Preferences>(texts.get(FORMAT), FORMAT, {
    lang: value => value === null || isText(value),
    speak: value => typeof value === 'boolean',
  });
  return read.ok ? read.value : { lang: null, speak: false };
}

/** Changes some of the device's preferences. */
export function changePreferences(texts: TextStore, change: Partial<Preferences>): void {
  texts.set(FORMAT, JSON.stringify({ format: FORMAT, version: 1, ...readPreferences(texts), ...change }));
}
