import { loadedLocales, type MessageTable } from './loaded-languages';
import type { English, Message } from './message';

/** The values for a text's `{placeholders}`. `count` also picks the plural form. */
export type Values = Readonly<Record<string, string | number>>;

/** Texts, numbers and lists in one language. */
export interface Translator<Key extends string> {
  /** The language that the texts are in: English when there is no text in the one asked for. */
  readonly lang: string;
  /** The texts given so far that fell back to English, in a language that is not English. */
  readonly untranslated: ReadonlySet<string>;
  readonly dir: 'ltr' | 'rtl';
  /** The text for a key, with its values filled in. */
  readonly text: (key: Key, values?: Values) => string;
  /** A number, with at most one decimal. */
  readonly number: (value: number) => string;
  /** A share from 0 to 1 as a percentage, with at most one decimal. */
  readonly percent: (share: number) => string;
  /** A list joined by "and", or by "or". */
  readonly list: (items: readonly string[], type?: Intl.ListFormatType) => string;
}

/** A language tag in its standard form (`pt_br` gives `pt-BR`), or `en` when it is none. */
export function canonicalLang(lang: string): string {
  try {
    return new Intl.Locale(lang.trim().replace(/_/g, '-')).toString();
  } catch {
    return 'en';
  }
}

/** The loaded tables for a language, the most exact first: `pt-BR`, then `pt`. */
function tablesFor(lang: string): MessageTable[] {
  const loaded = Object.entries(loadedLocales()).map(([tag, table]) => [canonicalLang(tag), table] as const);
  return loaded
    .filter(([tag]) => `${lang}-`.startsWith(`${tag}-`))
    .sort(([a], [b]) => b.length - a.length)
    .map(([, table]) => table ?? {});
}

function isMessage(value: Message | undefined): value is Message {
  return typeof value === 'string' || typeof value?.other === 'string';
}

const englishCategory = (count: number): Intl.LDMLPluralRule => (count === 1 ? 'one' : 'other');

// Making an Intl object is slow on an old tablet, and a first screen often needs none.
function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** The translator for a language. Each text comes from `overrides`, else the language, else `english`. */
export function translatorFor<Key extends string>(
  english: English<Key>,
  wanted: string,
  overrides?: MessageTable | null,
): Translator<Key> {
  const tag = canonicalLang(wanted);
  const tables = tablesFor(tag);
  const find = (key: string): Message | undefined => [overrides, ...tables].map(table => table?.[key]).find(isMessage);
  const lang = tables.length > 0 || (overrides && Object.keys(english).some(find)) ? tag : 'en';
  const numbers = lazy(() => new Intl.NumberFormat(lang, { maximumFractionDigits: 1, useGrouping: false }));
  const percents = lazy(() => new Intl.NumberFormat(lang, { maximumFractionDigits: 1, style: 'percent' }));
  const plurals = lazy(() => new Intl.PluralRules(lang));
  // A page's first `Intl.NumberFormat` takes over 100 ms on a slow tablet, and whole numbers in English need none.
  const number = (value: number): string =>
    lang === 'en' && Number.isSafeInteger(value) ? `${value}` : numbers().format(value);
  const untranslated = new Set<string>();
  return {
    lang,
    dir: find('direction') === 'rtl' ? 'rtl' : 'ltr',
    untranslated,
    number,
    percent: share => percents().format(share),
    list: (items, type) => new Intl.ListFormat(lang, { type }).format(items),
    text(key, values = {}) {
      const translated = find(key);
      const message = translated ?? english[key] ?? key;
      const category = (count: number): Intl.LDMLPluralRule =>
        translated ? plurals().select(count) : englishCategory(count);
      const form = typeof message === 'string' ? message : (message[category(Number(values.count))] ?? message.other);
      // Digits in built-in texts are localised too, to match the values. Those in a page's `strings` are left alone.
      const pieces = isMessage(overrides?.[key]) ? /\{(\w+)\}/g : /\{(\w+)\}|\d/g;
      const text = String(form).replace(pieces, (piece, name: string | undefined) => {
        const value = name ? values[name] : Number(piece);
        return typeof value === 'number' ? number(value) : typeof value === 'string' ? value : piece;
      });
      if (translated === undefined && !/^en\b/.test(lang)) untranslated.add(text);
      return text;
    },
  };
}
