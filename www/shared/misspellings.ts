// Tells a misspelt parameter from one that a mail program or an LMS has added.
import { looseName, type Entry } from '../../src/browser/query';
import { canonicalLang } from '../../src/locales/translator';
import { isWithinEdits } from './edit-distance';
import { readableText, type LinkFault, type Settings } from './read-link';
import { LANGUAGES } from './site-files';

/** A misspelling, with the setting and the value that were meant. */
export type Misspelling = Extract<LinkFault, { code: 'misspelt' }> & {
  readonly setting: string;
  readonly text: string;
};

/** Words that are one typo from a parameter's name, and that another system may well add. */
const IGNORED_NAMES = /^(s(peed|end|ee[kn]|hed|i[dt]e|ub)|[fn]eed|r?each|land|layer|tablet|labels?|blocked|present)$/;

/** Other words that people use for a parameter. */
const SYNONYMS: Readonly<Record<string, string[] | undefined>> = { lang: ['language'], tables: ['timestables'] };

/** The setting that an unknown name stands for. Unless it is one typo in a long name, the value must fit too. */
function settingMeant({ name, text }: Entry, settings: Settings): string | undefined {
  if (IGNORED_NAMES.test(name)) return undefined;
  return Object.keys(settings).find(meant => {
    const forms = [meant, meant.replace(/s$/, '')].map(looseName);
    const isWithin = (maxEdits: number): boolean => forms.some(form => isWithinEdits(name, form, maxEdits));
    if (name.length > 5 && isWithin(1)) return true;
    const isAlike = isWithin(name.length > 7 ? 2 : 1) || SYNONYMS[meant]?.includes(name);
    return isAlike && readableText(settings[meant], text) !== undefined;
  });
}

const nameOfLanguage = (lang: string, reader: string): string | undefined =>
  new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' }).of(lang)?.toLowerCase();

/** Whether a tag names a language. A browser knows the script of each with two letters, but not of each with three. */
function isLanguage(tag: string): boolean {
  if (tag.length !== 2) return tag.length === 3 && !['esp', 'jap'].includes(tag);
  return new Intl.Locale(tag).maximize().script !== undefined;
}

/** The site's languages that a value of `lang` may stand for: by the start of a name (`sp`, `deutsch`), or as a country (`jp`). */
function languagesMeant(text: string): string[] {
  const [start] = /^\p{L}*/u.exec(text.trim().toLowerCase()) as RegExpExecArray;
  const isTag = /^[a-z]{2,3}$/.test(start);
  if (!start || (isTag && isLanguage(canonicalLang(start).split('-')[0]))) return [];
  const named = ['en', ...LANGUAGES].filter(lang =>
    ['en', lang].some(reader => nameOfLanguage(lang, reader)?.startsWith(start)),
  );
  if (named.length > 0 || !/^[a-z]{2}$/.test(start)) return named;
  return LANGUAGES.filter(lang => lang === new Intl.Locale(`und-${start}`).maximize().language);
}

/** The parameters that are misspelt, among a link's suspects. Any other stays ignored. */
export function misspellingsIn(suspects: readonly Entry[], settings: Settings): Misspelling[] {
  return suspects.flatMap((entry): Misspelling | [] => {
    const { typed, name, text } = entry;
    if (name === 'lang') {
      const langs = languagesMeant(text);
      const meant = langs.map(lang => `lang=${lang}`).join(' / ');
      return meant ? { code: 'misspelt', typed: `${typed}=${text}`, meant, setting: name, text: langs[0] } : [];
    }
    const setting = settingMeant(entry, settings);
    return setting ? { code: 'misspelt', typed, meant: setting, setting, text } : [];
  });
}
