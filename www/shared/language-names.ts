import { teacherLanguage } from '../../src/locales/teacher/language';
import { capitalised } from './capitalised';
import { LANGUAGES } from './site-files';

const nameIn = (reader: string, lang: string): string =>
  new Intl.DisplayNames(reader, { type: 'language' }).of(lang) ?? lang;

/** A language's name for itself: "Français". */
export function ownLanguageName(lang: string): string {
  return capitalised(nameIn(lang, lang));
}

/** A language's name in the teacher's language, and then its own: "French (français)". */
export function languageName(lang: string): string {
  const [known, own] = [nameIn(teacherLanguage(), lang), nameIn(lang, lang)];
  return capitalised(known === own ? known : `${known} (${own})`);
}

/** The name of each language beside English, by its tag, in alphabetical order. */
export function languageNames(): Record<string, string> {
  return Object.fromEntries(
    LANGUAGES.map(lang => [lang, languageName(lang)]).sort(([, a], [, b]) => a.localeCompare(b, teacherLanguage())),
  );
}
