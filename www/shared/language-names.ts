import { LANGUAGES } from './site-files';

function languageName(lang: string): string {
  const [english, own] = ['en', lang].map(reader => new Intl.DisplayNames(reader, { type: 'language' }).of(lang));
  return english === own ? `${english}` : `${english} (${own})`;
}

/** The name of each language beside English, by its tag, in alphabetical order. */
export function languageNames(): Record<string, string> {
  return Object.fromEntries(
    LANGUAGES.map(lang => [lang, languageName(lang)]).sort(([, a], [, b]) => a.localeCompare(b, 'en')),
  );
}
