// The build fills these in from the files that it ships.
declare const SITE_GAMES: readonly string[];
declare const SITE_LANGUAGES: readonly string[];
declare const SITE_THEMES: readonly string[];

/** The games that the site has a script for. */
export const GAMES = SITE_GAMES;

/** The languages that the site has a file for, beside English. */
export const LANGUAGES = SITE_LANGUAGES;

/** The names of the site's themes. */
export const THEMES = SITE_THEMES;

/** The script that defines one game and its analysis. */
export function gameFile(game: string): string {
  return `${game}.js`;
}

/** The style sheet of a theme. */
export function themeFile(theme: string): string {
  return `themes/${theme}.css`;
}

/** The site's files for a theme and a language. `pt-BR` takes the file for `pt` too. */
export function extraFiles(
  { theme, lang }: { theme: string | null; lang: string | null },
  textsFile: (lang: string) => string = known => `locales/${known}.js`,
): string[] {
  const locales = LANGUAGES.filter(known => `${lang}-`.startsWith(`${known}-`)).map(textsFile);
  return theme ? [themeFile(theme), ...locales] : locales;
}

/** Whether a file's name is that of a style sheet. */
export function isStyleSheet(file: string): boolean {
  return file.endsWith('.css');
}

/** The licence notices of all that the site's scripts hold. */
export const LICENCES_FILE = 'LICENSES.txt';

/** The checks that the player page needs for only some links. */
export const CHECKS_FILE = 'libraries/checks.js';

/** The player page's script for the device's results. */
export const STORAGE_FILE = 'play-storage.js';

/** The script that defines `<math-hand-in>`. */
export const HAND_IN_FILE = 'math-hand-in.js';

/** The service worker. */
export const WORKER_FILE = 'service-worker.js';

/** The player page's texts in a language, with those of the elements. */
export function playerTextsFile(lang: string): string {
  return `player-texts/${lang}.js`;
}

/** The texts of the practice and week pages in a language, with those of the elements. */
export function practiceTextsFile(lang: string): string {
  return `practice-texts/${lang}.js`;
}

/** The texts of the teacher's pages in a language. */
export function teacherTextsFile(lang: string): string {
  return `teacher-texts/${lang}.js`;
}

/** The ES module version of a game's script or of the player's texts. It loads features on demand. */
export function lazyFile(file: string): string {
  return `lazy/${file}`;
}

/**
 * Whether the page may load modules. On `file:` and in a sandboxed frame the origin is opaque, so modules would need
 * CORS.
 */
export function canLoadModules(): boolean {
  return origin.startsWith('http');
}
