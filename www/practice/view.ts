// The page around the element, and the page's own panels in its slots.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { copyField } from '../../src/browser/copy-text';
import { topicName } from '../../src/locales/topic-name';
import { button } from '../shared/button';
import { badLinkCard } from '../shared/cards';
import { localReason } from '../shared/links';
import { worksOffline } from '../shared/offline';
import { liveText, type Page } from '../shared/page';
import { LANGUAGES } from '../shared/site-files';
import { TOPIC_IDS, TOPICS_BY_YEAR, writeLink } from './link';
import { languageOf, type State } from './state';

function languagePicker({ i18n, lang }: State, onChoose: (lang: string) => void, slot?: string): TemplateResult {
  const option = (tag: string): TemplateResult =>
    html`<option value=${tag} lang=${tag} .selected=${tag === languageOf(lang)}>${new Intl.DisplayNames(tag, { type: 'language' }).of(tag)}</option>`;
  return html`
    <select slot=${slot ?? nothing} aria-label=${i18n.text('dailyLanguage')} translate="no" @change=${({ target }: Event) => onChoose((target as HTMLSelectElement).value)}>
      ${['en', ...LANGUAGES].map(option)}
    </select>
  `;
}

function linkPanel({ state: { i18n, link, ticked, isCopied }, update }: Page<State>): TemplateResult {
  const { text } = i18n;
  const choice = (id: string, label: string): TemplateResult => {
    const toggle = (): void =>
      update({ ticked: TOPIC_IDS.filter(each => ticked.includes(each) !== (each === id)), isCopied: false });
    return html`<label><input type="checkbox" .checked=${ticked.includes(id)} @change=${toggle} />${liveText(label)}</label>`;
  };
  const year = ([id, topics]: [string, readonly string[]], index: number): TemplateResult => html`
    <details ?open=${[id, ...topics].some(each => link.topics?.includes(each))}>
      <summary>${liveText(text('mapAges', { from: index + 5, to: index + 6 }))}</summary>
      <div class="choices">${choice(id, text('dailyWholeYear'))}${topics.map(topic => choice(topic, topicName(i18n, topic)))}</div>
    </details>
  `;
  const copy = async (): Promise<void> =>
    update({ isCopied: await copyField(document.querySelector('#link') as HTMLTextAreaElement) });
  // A link in English leaves the language to each child's device.
  const address = writeLink({
    topics: ticked,
    lang: languageOf(i18n.lang) === 'en' ? null : i18n.lang,
    theme: link.theme,
  });
  return html`
    <section slot="grown-ups">
      <h3>${liveText(text('dailyLink'))}</h3>
      <div>${Object.entries(TOPICS_BY_YEAR).map(year)}</div>
      <textarea id="link" readonly dir="ltr" rows="3" aria-label=${text('dailyLink')} .value=${address}></textarea>
      ${localReason(address) ? html`<p>${liveText(text('dailyLinkLocal'))}</p>` : nothing} ${button(text('dailyCopy'), copy)}
      <p role="status">${liveText(isCopied ? text('dailyCopied') : '')}</p>
    </section>
  `;
}

/** What goes in the element's slots, on the screen that it shows. */
export function slotted(page: Page<State>, chooseLanguage: (lang: string) => void): unknown {
  const { state } = page;
  if (state.shown?.screen === 'names') return languagePicker(state, chooseLanguage, 'footer');
  if (state.shown?.screen !== 'grown-ups') return nothing;
  const offline = state.i18n.text(worksOffline() ? 'dailyOffline' : 'dailyOnline');
  return html`<div slot="device"><p>${liveText(offline)}</p>${languagePicker(state, chooseLanguage)}</div>${linkPanel(page)}`;
}

/** What comes before the element: the page's heading, a missing file, or a bad link with the way on. */
export function notices({ i18n, missingFiles, faults }: State, goOn: () => void): TemplateResult {
  const missing =
    missingFiles.length > 0 ? i18n.text('playNotLoaded', { file: [...missingFiles].sort().join(', ') }) : '';
  return html`
    <p class="notice" role="alert">${liveText(missing)}</p>
    ${faults.length > 0 ? badLinkCard(i18n, faults, button(i18n.text('next'), goOn)) : html`<h1 class="unseen">${liveText(i18n.text('dailyTitle'))}</h1>`}
  `;
}
