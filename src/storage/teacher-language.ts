import { isText } from '../engine/core/shape';
import { TextStore } from './text-store';
import { readVersioned } from './versioned';

const FORMAT = 'math-game-language';

const storage = new TextStore('localStorage');

function languageIn(text: string | null): string | undefined {
  const read = readVersioned<{ lang: string }>(text, FORMAT, { lang: isText });
  return read.ok ? read.value.lang : undefined;
}

/** The language that a teacher chose for the site's pages on this device, if they chose one. */
export function loadTeacherLanguage(): string | undefined {
  return languageIn(window.name) ?? languageIn(storage.get(FORMAT));
}

/** Remembers that choice. Where storage is blocked or full, the window's name holds it until the tab is closed. */
export function saveTeacherLanguage(lang: string): void {
  const text = JSON.stringify({ format: FORMAT, version: 1, lang });
  storage.set(FORMAT, text);
  if (storage.unsaved.length > 0) window.name = text;
  else if (languageIn(window.name)) window.name = '';
}
