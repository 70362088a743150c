/* eslint-disable no-restricted-syntax -- The home page presents games that are chosen by hand. A new game need not be on it. */
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { enableOffline } from '../shared/offline';
import { showPage, type Page } from '../shared/page';
import { themeFile } from '../shared/site-files';
import { PAGE_NAMES } from '../shared/site-header';
import { THEME_NAMES } from '../shared/theme-names';
import { codeView } from './code-view';
import { gamesView } from './games-view';
import { tilesView } from './tiles-view';

interface HomeState {
  /** The theme on screen, or empty text for the default. */
  readonly theme: string;
}

function themePicker({ state, update }: Page<HomeState>): TemplateResult {
  const choose = ({ target }: Event): void => update({ theme: (target as HTMLSelectElement).value });
  return html`
    <label>
      ${msg('Theme')}
      <select id="theme" autocomplete="off" @change=${choose}>
        <option value="">${msg('Default')}</option>
        ${Object.entries(THEME_NAMES).map(([theme, name]) => html`<option value=${theme}>${name}</option>`)}
      </select>
    </label>
    ${state.theme ? html`<link rel="stylesheet" href=${themeFile(state.theme)} />` : nothing}
  `;
}

function waysIn(): TemplateResult {
  return html`
    <div class="ways-in">
      <section aria-labelledby="teacher-title">
        <h2 id="teacher-title">${msg('I teach')}</h2>
        <p>${msg('Put questions on the projector, or set them as a link, a QR code, a worksheet or a package for your LMS. Then see who needs help.')}</p>
        <a href="build.html">${PAGE_NAMES.build}</a>
        <a href="board.html">${msg('Five minutes on the board')}</a>
        <a href="class.html">${PAGE_NAMES.class}</a>
      </section>
      <section aria-labelledby="author-title">
        <h2 id="author-title">${msg('I make web pages')}</h2>
        <p>${msg('Each game is one script and one tag, and takes its look from your CSS.')}</p>
        <a href="#games">${msg('Try the games here')}</a>
        <a href="#code">${msg('Get the code', { desc: 'The HTML that puts a game on a page' })}</a>
        <a href="examples/index.html" hreflang="en">${msg('See an example course')}</a>
      </section>
    </div>
  `;
}

function homeView(page: Page<HomeState>): TemplateResult {
  return html`
    <div class="playground">
      <section class="tiles" aria-labelledby="pupil-title">
        <h2 id="pupil-title">${msg('I want to play')}</h2>
        ${tilesView()}
      </section>
      <section aria-labelledby="try-title">
        <h2 id="try-title">${msg('Tap an answer')}</h2>
        <math-quiz autostart sound pictures answers="choose" operations="add" sums="3-10" questions="5"></math-quiz>
      </section>
    </div>
    <p class="lede">${msg('Four games and daily practice, for any web page or LMS, with no sign-up, server or tracking.')}</p>
    ${waysIn()}
    <h2 id="games">${msg('The games')}</h2>
    <div class="pickers">${themePicker(page)}</div>
    ${gamesView()} ${codeView()}
  `;
}

showPage(document.querySelector('main') as HTMLElement, { theme: '' }, homeView);
enableOffline();
