// Puts a teacher's page into the teacher's language. The build runs this before the page's own script.
import { configureLocalization, str, type LocaleModule } from '@lit/localize';
import { html } from 'lit/html.js';
import { setTeacherLanguage } from '../../src/locales/teacher/language';
import { translatorFor } from '../../src/locales/translator';
import { loadTeacherLanguage } from '../../src/storage/teacher-language';
import { loadFile } from './load-file';
import { keepOffline } from './offline';
import { LANGUAGES, teacherTextsFile } from './site-files';

/** What a page and a language's script give each other. Modules would not load from disk. */
const shared = globalThis as { mathGameTemplateTags?: object; mathGameTeacherTexts?: LocaleModule };

function wantedLanguage(): string {
  const wanted = [loadTeacherLanguage(), ...navigator.languages].map(tag => tag?.split('-')[0]);
  return wanted.find(lang => lang && ['en', ...LANGUAGES].includes(lang)) ?? 'en';
}

/** Loads the texts of the teacher's language. The page stays in English when they cannot be loaded. */
export async function loadPageLanguage(): Promise<void> {
  const lang = wantedLanguage();
  if (lang === 'en') return;
  shared.mathGameTemplateTags = { html, str };
  await Promise.all([teacherTextsFile(lang), `locales/${lang}.js`].map(file => loadFile(file)));
  keepOffline(teacherTextsFile(lang));
  const texts = shared.mathGameTeacherTexts;
  if (!texts) return;
  const loadLocale = async (): Promise<LocaleModule> => texts;
  await configureLocalization({ sourceLocale: 'en', targetLocales: [lang], loadLocale }).setLocale(lang);
  setTeacherLanguage(lang);
  Object.assign(document.documentElement, { lang, dir: translatorFor({}, lang).dir });
}
