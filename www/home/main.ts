import { html, type TemplateResult } from 'lit/html.js';
import { capitalised } from '../shared/capitalised';
import { enableOffline } from '../shared/offline';
import { showPage, type Page } from '../shared/page';
import { themeFile, THEMES } from '../shared/site-files';

interface HomeState {
  /** The theme on screen, or empty text for the default. */
  readonly theme: string;
}

function themePicker({ state, update }: Page<HomeState>): TemplateResult {
  const choose = ({ target }: Event): void => update({ theme: (target as HTMLSelectElement).value });
  return html`
    <label>
      Theme
      <select id="theme" autocomplete="off" @change=${choose}>
        <option value="">Default</option>
        ${THEMES.map(theme => html`<option value=${theme}>${capitalised(theme)}</option>`)}
      </select>
    </label>
    ${state.theme ? html`<link rel="stylesheet" href=${themeFile(state.theme)} />` : null}
  `;
}

showPage(document.querySelector('.pickers') as HTMLElement, { theme: '' }, themePicker);
enableOffline();
