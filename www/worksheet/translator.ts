import { enBasics } from '../../src/locales/english/basics';
import { enSheet } from '../../src/locales/english/sheet';
import { enTitles } from '../../src/locales/english/titles';
import type { MessageTable } from '../../src/locales/loaded-languages';
import { translatorFor, type Translator } from '../../src/locales/translator';

/** All that a worksheet says, in each language. The build fills it in, so that printing waits for no file. */
declare const SHEET_TEXTS: Readonly<Record<string, MessageTable | undefined>>;

const ENGLISH = { ...enBasics, ...enTitles, ...enSheet };

/** The words of a worksheet. */
export type SheetTranslator = Translator<keyof typeof ENGLISH>;

/** A worksheet's words in a language. */
export function sheetTranslator(lang: string | null): SheetTranslator {
  return translatorFor(ENGLISH, lang ?? 'en', SHEET_TEXTS[lang?.split('-')[0] ?? '']);
}
