// The top of each of the teacher's pages. The build draws it just before the page's own script runs.
import { msg } from '@lit/localize';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { teacherLanguage } from '../../src/locales/teacher/language';
import { saveTeacherLanguage } from '../../src/storage/teacher-language';
import { ownLanguageName } from './language-names';
import { LANGUAGES } from './site-files';

/** The label of each link, by the name of its page's file. */
export const PAGE_NAMES = {
  index: msg('Games', { id: 'site-games', desc: 'The link to the home page, which has the games.' }),
  practice: msg('Daily practice'),
  board: msg('On the board'),
  build: msg('Make an activity'),
  class: msg('Class report'),
};

interface PageTexts {
  readonly heading: string;
  readonly lede?: string;
  /** The tab's title, where it is not the heading. */
  readonly title?: string;
}

const PAGES = {
  index: {
    heading: msg('Arithmetic practice with no account'),
    title: msg('Math game elements: arithmetic practice with no account'),
  },
  board: { heading: PAGE_NAMES.board },
  build: {
    heading: PAGE_NAMES.build,
    lede: msg('Pick a topic, and copy its link. Nobody needs an account.'),
    title: msg('Make an activity: math game elements'),
  },
  class: { heading: PAGE_NAMES.class, lede: msg('See who needs help, and with which facts. Nothing is uploaded.') },
  sheet: { heading: msg('Worksheet') },
};

function switchLanguage({ target }: Event): void {
  const select = target as HTMLSelectElement;
  saveTeacherLanguage(select.value);
  // A page with unsaved work asks before it reloads, and the teacher may stay.
  select.value = teacherLanguage();
  location.reload();
}

function languageSwitch(): TemplateResult {
  const option = (lang: string): TemplateResult =>
    html`<option value=${lang} lang=${lang} ?selected=${lang === teacherLanguage()}>${ownLanguageName(lang)}</option>`;
  const langs = ['en', ...LANGUAGES].sort((a, b) => ownLanguageName(a).localeCompare(ownLanguageName(b), 'en'));
  // The globe is for someone who cannot read the page.
  return html`
    <span class="site-language">
      <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="9" /><ellipse cx="10" cy="10" rx="4" ry="9" /><path d="M1 10h18" /></svg>
      <select aria-label=${msg('Language of this site')} translate="no" autocomplete="off" @change=${switchLanguage}>${langs.map(option)}</select>
    </span>
  `;
}

function navView(current: string): TemplateResult {
  const link = ([name, label]: [string, string]): TemplateResult =>
    html`<a href="${name}.html" aria-current=${name === current ? 'page' : nothing}>${label}</a>`;
  const note = msg('This translation is model-written.', {
    desc: 'A small note on each page: an AI language model wrote the translation. Keep it short.',
  });
  return html`${Object.entries(PAGE_NAMES).map(link)}${languageSwitch()}${teacherLanguage() === 'en' ? nothing : html`<small>${note}</small>`}`;
}

/** Fills the page's `<nav>`, if it has one, and gives the page its title and heading. `page` is its file's name. */
export function showSiteHeader(page: keyof typeof PAGES): void {
  const { heading, lede, title = heading }: PageTexts = PAGES[page];
  document.title = title;
  const nav = document.querySelector('nav');
  nav?.setAttribute('aria-label', msg('Site', { desc: 'Names the links to the site’s pages, for a screen reader' }));
  if (nav) render(navView(page), nav);
  // The page's own script renders into `<main>`, so this cannot.
  const top = document.createDocumentFragment();
  render(html`<h1>${heading}</h1>${lede && html`<p class="lede screen-only">${lede}</p>`}`, top);
  document.querySelector('main')?.prepend(top);
}
