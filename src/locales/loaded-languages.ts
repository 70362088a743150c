import type { Message } from './message';

/** One language's texts, by key. */
export type MessageTable = Readonly<Record<string, Message | undefined>>;

/** The event on `globalThis` that tells elements already on the page of a new language. */
export const LOCALE_EVENT = 'math-locale';

/** The loaded languages, by tag. They live on `globalThis`, so scripts may load in any order. */
export function loadedLocales(): Record<string, MessageTable | undefined> {
  return ((globalThis as { mathGameLocales?: Record<string, MessageTable> }).mathGameLocales ??= {});
}

/** Makes a language available to every element on the page. */
export function registerLocale(lang: string, table: MessageTable): void {
  loadedLocales()[lang] = table;
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** The features whose translations can load on demand. */
export type LocalePart =
  'results' | 'explanations' | 'equations' | 'lessons' | 'sheet' | 'topics' | 'daily' | 'factMap' | 'handIn' | 'board';

/** Imports the texts of one such part. `query` goes at the end of its address. */
export type PartImport = (query: string) => Promise<{ readonly default: MessageTable }>;

const PARTS = Symbol.for('math-game-elements/locale-parts');

/** The on-demand parts of each language, by its tag. The files in `dist/lazy/locales` add to this. */
export function localeParts(): Record<string, Record<LocalePart, PartImport> | undefined> {
  return ((globalThis as { [PARTS]?: Record<string, Record<LocalePart, PartImport>> })[PARTS] ??= {});
}

/** Downloads a part of each language that has one, so that an element can show it after the connection is lost. */
export function preloadTexts(part: LocalePart): void {
  for (const parts of Object.values(localeParts())) parts?.[part]('').catch(() => undefined);
}
