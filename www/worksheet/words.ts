import { enBasics } from '../../src/locales/english/basics';
import { enSheet } from '../../src/locales/english/sheet';
import { enTitles } from '../../src/locales/english/titles';
import type { Table } from '../../src/locales/loaded-languages';
import { wordsFor, type Words } from '../../src/locales/words';

/** All that a worksheet says, in each language. The build fills it in, so that printing waits for no file. */
declare const SHEET_TEXTS: Readonly<Record<string, Table | undefined>>;

const ENGLISH = { ...enBasics, ...enTitles, ...enSheet };

/** The words of a worksheet. */
export type SheetWords = Words<keyof typeof ENGLISH>;

/** A worksheet's words in a language. */
export function sheetWords(lang: string | null): SheetWords {
  return wordsFor(ENGLISH, lang ?? 'en', SHEET_TEXTS[lang?.split('-')[0] ?? '']);
}
