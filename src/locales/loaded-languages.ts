import type { Message } from './message';

/** One language's texts, by key. */
export type Table = Readonly<Record<string, Message | undefined>>;

/** The event on `globalThis` that tells elements already on the page of a new language. */
export const LOCALE_EVENT = 'math-locale';

/** The loaded languages, by tag. They live on `globalThis`, so scripts may load in any order. */
export function loadedLocales(): Record<string, Table | undefined> {
  return ((globalThis as { mathGameLocales?: Record<string, Table> }).mathGameLocales ??= {});
}

/** Makes a language available to every element on the page. */
export function registerLocale(lang: string, table: Table): void {
  loadedLocales()[lang] = table;
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** The features whose texts a language can leave for later. */
export type LocalePart = 'results' | 'explanations';

/** Imports the texts of one such part. `query` goes at the end of its address. */
export type PartImport = (query: string) => Promise<{ readonly default: Table }>;

const PARTS = Symbol.for('math-game-elements/locale-parts');

/** The parts that each language has left for later, by its tag. The files in `dist/lazy/locales` add to this. */
export function localeParts(): Record<string, Record<LocalePart, PartImport> | undefined> {
  return ((globalThis as { [PARTS]?: Record<string, Record<LocalePart, PartImport>> })[PARTS] ??= {});
}
