// The build fills these in from the files that it ships.
declare const SITE_LANGUAGES: readonly string[];
declare const SITE_THEMES: readonly string[];

/** The languages that the site has a file for, beside English. */
export const LANGUAGES = SITE_LANGUAGES;

/** The names of the site's themes. */
export const THEMES = SITE_THEMES;

/** The script that defines the elements. */
export const ELEMENTS_FILE = 'math-game-elements.js';

/** The site's files for a theme and a language. `pt-BR` takes the file for `pt` too. */
export function extraFiles({ theme, lang }: { theme: string | null; lang: string | null }): string[] {
  const locales = LANGUAGES.filter(known => `${lang}-`.startsWith(`${known}-`)).map(known => `locales/${known}.js`);
  return theme ? [`themes/${theme}.css`, ...locales] : locales;
}
