import { msg, str } from '@lit/localize';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { writeTime } from '../../src/browser/days';
import { isSubmitKey } from '../../src/browser/enter-key';
import { teacherTextsOf } from '../../src/locales/teacher';
import type { SavedActivity } from '../../src/storage/builder/my-activities';
import { teacherLanguage } from '../../src/locales/teacher/language';
import { gameIn } from '../shared/activity';
import { button } from '../shared/button';
import { explainFault } from '../shared/explain-link';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { draftIn, faultsIn } from './draft';
import { specOf, type BuilderState } from './state';
import { statusText } from './status';
import { describeActivity } from './summary';
import { isVariant } from './suggestions';

const CANNOT_SAVE = msg(
  'This browser cannot keep your activities. Bookmark this page, or copy the link, before you leave.',
);

const DATE_LANGUAGE = teacherLanguage() === 'en' ? 'en-GB' : teacherLanguage();

const focusToggle = (): void => document.getElementById('list-toggle')?.focus();

// The list is drawn again after each key that the teacher types.
const knownLabels = new Map<string, [name: string, about: string]>();

function labelsOf(query: string): [name: string, about: string] {
  if (!knownLabels.has(query)) {
    const draft = draftIn(query);
    const spec = specOf({ draft, designerFile: null });
    const texts = teacherTextsOf(draft.game);
    const { card } = (isVariant(draft) && texts.variant) || texts;
    const name = [draft.params.title, card.name].filter(Boolean).join(' · ');
    knownLabels.set(query, [name, spec ? describeActivity(spec.activity) : msg('It has a choice to fix.')]);
  }
  return knownLabels.get(query) as [string, string];
}

function entryView(entry: SavedActivity, isRemoved: boolean, builder: Builder): TemplateResult {
  const [name, about] = labelsOf(entry.query);
  const open = (): void => {
    builder.open(entry.query);
    focusToggle();
  };
  // One button both removes and puts back, so that it keeps the focus.
  return html`
    <li class=${isRemoved ? 'removed' : nothing}>
      <div>
        <b><bdi>${name}</bdi></b>
        <p>${about}</p>
        <p class="hint">${liveText(isRemoved ? msg('Removed') : writeTime(DATE_LANGUAGE, entry.usedAt))}</p>
      </div>
      <div class="actions" role="group" aria-label=${name}>
        ${isRemoved ? nothing : button(msg('Open'), open)}
        <button type="button" @click=${() => builder.setRemoved(entry, !isRemoved)}>${liveText(isRemoved ? msg('Put back') : msg('Remove'))}</button>
      </div>
    </li>
  `;
}

function panel(saved: readonly SavedActivity[], { removed }: BuilderState, builder: Builder): TemplateResult {
  const justRemoved = removed.filter(({ query }) => !saved.some(entry => entry.query === query));
  const entries = [...saved, ...justRemoved].sort((a, b) => b.usedAt - a.usedAt);
  const openLink = (): void => {
    if (builder.openPasted((document.getElementById('pasted') as HTMLInputElement).value)) focusToggle();
  };
  return html`
    <div class="paste">
      <label for="pasted">${msg('Paste a pupil’s link to edit it')}</label>
      <input type="text" id="pasted" dir="ltr" autocomplete="off" aria-describedby="list-status" @keydown=${(event: KeyboardEvent) => isSubmitKey(event) && openLink()} />
      ${button(msg('Open link'), openLink)}
    </div>
    <p class="hint">
      ${msg('What you make is kept in this browser as you go. An activity that you have shared stays as it is, and changing it makes a copy.')}
    </p>
    <ul>${repeat(
      entries,
      ({ query }) => query,
      entry => entryView(entry, justRemoved.includes(entry), builder),
    )}</ul>
  `;
}

function damagedLinkNote(query: string, builder: Builder): TemplateResult {
  const lines = faultsIn(query).flatMap(fault => explainFault(teacherLanguage(), fault));
  const open = (): void => {
    builder.open(query);
    focusToggle();
  };
  return html`
    <b>${msg('The link was not opened.')}</b> ${liveText(lines.join(' '))}
    ${gameIn(query) ? html`<div class="actions">${button(msg('Open it anyway'), open)}</div>` : nothing}
  `;
}

/** "My activities", and the buttons to start another. */
export function listView(state: BuilderState, builder: Builder): TemplateResult {
  const { listOpen, listStatus, damagedLink } = state;
  const saved = builder.activities.list();
  const askForLink = (): void => {
    builder.setListOpen(true);
    document.getElementById('pasted')?.focus();
  };
  return html`
    <div class="actions mine">
      <button type="button" id="list-toggle" aria-expanded=${listOpen} aria-controls="list" @click=${() => builder.setListOpen(!listOpen)}>
        ${liveText(msg(str`My activities (${saved.length})`))}
      </button>
      ${button(msg('New activity'), () => builder.setDraft(draftIn(''), { onPaper: false, search: '' }))}
      ${button(msg('Edit a link'), askForLink)}
      <span id="list-status" role="status">${statusText(listStatus)}</span>
    </div>
    <p class="warning" role="alert">${liveText(builder.activities.isFailing ? CANNOT_SAVE : '')}</p>
    <div class="warning" id="damaged-link" role="alert">${damagedLink ? damagedLinkNote(damagedLink, builder) : nothing}</div>
    <section class="card" id="list" aria-label=${msg('My activities')} ?hidden=${!listOpen}>${listOpen ? panel(saved, state, builder) : nothing}</section>
  `;
}
