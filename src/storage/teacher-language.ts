import { isText } from '../engine/core/shape';
import { TextStore } from './text-store';
import { readVersioned } from './versioned';

const FORMAT = 'math-game-language';

const storage = new TextStore('localStorage');

/** The language that a teacher chose for the site's pages on this device, if they chose one. */
export function loadTeacherLanguage(): string | undefined {
  const read = readVersioned<{ lang: string }>(storage.get(FORMAT), FORMAT, { lang: isText });
  return read.ok ? read.value.lang : undefined;
}

/** Remembers that choice. */
export function saveTeacherLanguage(lang: string): void {
  storage.set(FORMAT, JSON.stringify({ format: FORMAT, version: 1, lang }));
}
