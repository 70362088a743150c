import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { fieldsIn } from './fields';
import { fold } from './fold';
import { rewritingNotes } from './own-list-notes';
import { specOf, type BuilderState } from './state';
import { statusText } from './status';
import { explainMark } from './summary';

function cssPicker({ designerFile, cssStatus }: BuilderState, builder: Builder): TemplateResult {
  const onFileChosen = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    // Otherwise choosing the same file again, after the designer has changed it, would fire no event.
    picker.value = '';
    if (file) void builder.look.use(file);
  };
  const remove = (): void => {
    builder.look.remove();
    document.getElementById('css-choose')?.focus();
  };
  return html`
    <fieldset class="field" aria-describedby="css-hint">
      <legend><label for="css-file">${msg('Your school’s look')}</label></legend>
      <input type="file" id="css-file" accept=".css,text/css" hidden @change=${onFileChosen} />
      <div class="actions">
        <button type="button" id="css-choose" @click=${() => document.getElementById('css-file')?.click()}>${msg('Choose a CSS file')}</button>
        <button type="button" id="css-remove" ?hidden=${!designerFile} @click=${remove}>${msg('Remove it')}</button>
        <span id="css-status" role="status">${statusText(cssStatus)}</span>
      </div>
      <p class="hint" id="css-hint">
        ${msg('From a designer, up to 2 MB. It goes into the downloads, not into links, and stays in this browser until you remove it.')}
      </p>
    </fieldset>
  `;
}

/** The settings of the game and of its page. They come after the link, since most teachers need none. */
export function settingsView(state: BuilderState, builder: Builder): TemplateResult {
  const activity = state.onPaper ? undefined : specOf(state)?.activity;
  const more = html`
    <div class="fields" id="more-fields">${fieldsIn('more', state, builder)}</div>
    ${state.onPaper ? nothing : cssPicker(state, builder)}
  `;
  return html`
    <section class="card" id="settings">
      <h2>${msg('Adjust it, if you like')}</h2>
      <div class="fields" id="questions-fields">${fieldsIn('main', state, builder)}</div>
      <p class="hint" id="marking" ?hidden=${!activity}>${liveText(activity && explainMark(activity))}</p>
      <div class="fields ruled" id="page-fields">${fieldsIn('page', state, builder)}${clashNotes(rewritingNotes(state.draft), builder, '#lang')}</div>
      ${fold('more', msg('More choices'), more, state, builder)}
    </section>
  `;
}
