import { choice, flag, freeText, type Setting } from '../../src/engine/settings/readers';
import { canonicalLang } from '../../src/locales/translator';
import { LANGUAGES, THEMES } from './site-files';

// A real language that the site has no file for is accepted, and gives English.
const lang: Setting<string | null> = {
  accepts: { kind: 'choice', choices: ['en', ...LANGUAGES] },
  fallback: null,
  read: text => (/^[a-z]{2,3}([-_][a-z\d]{2,8}){0,3}$/i.test(text) ? canonicalLang(text) : undefined),
};

/** The parameters that belong to the page around the game. */
export const PAGE_SETTINGS = { title: freeText(100), askName: flag, lang, theme: choice(THEMES, null) };
