import { msg } from '@lit/localize';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plural } from '../../../src/locales/teacher/language';
import { button } from '../../shared/button';
import type { ClassPage } from '../page/class-page';
import { addHeld, leaveOut, pickEncoding } from '../page/held-files';
import type { ClassState } from '../page/state';
import type { HeldFile } from '../reading/load-files';
import { encodingPicker } from './encoding-picker';
import { redrawnFor } from './common';

const MAX_WORDS = 40;
const MAX_WORD_LENGTH = 60;

function preview(words: readonly string[]): TemplateResult {
  if (words.length === 0) return html`<p>${msg('Nothing can be read in this encoding.')}</p>`;
  const shown = words.slice(0, MAX_WORDS).map(each => html`<li><bdi>${each.slice(0, MAX_WORD_LENGTH)}</bdi></li>`);
  const more = words.length - MAX_WORDS;
  return html`<ul class="chips" translate="no">${shown}</ul>${more > 0 ? html`<p>${plural(msg('And {count, plural, one {# other} other {# others}}.'), { count: more })}</p>` : nothing}`;
}

function heldFile({ file, encoding, words }: HeldFile, page: ClassPage): TemplateResult {
  // The button is removed with the panel, so move the focus first or it falls back to the top of the page.
  const resolveWith = (action: typeof leaveOut) => (): void => {
    document.querySelector<HTMLElement>('#drop button')?.focus({ preventScroll: true });
    action(page, file);
  };
  const name = html`<bdi>${file.name}</bdi>`;
  return html`
    <section class="held screen-only">
      <h2>${msg(html`Check the names in ${name}`, { desc: 'The placeholder is a file’s name.' })}</h2>
      ${encodingPicker(encoding, picked => void pickEncoding(page, file, picked))}
      <div aria-live="polite">${redrawnFor([words], () => preview(words))}</div>
      <div class="buttons">${button(msg('Add with these names'), resolveWith(addHeld), 'main')} ${button(msg('Leave it out', { desc: 'Button: do not add this file.' }), resolveWith(leaveOut))}</div>
    </section>
  `;
}

/** A panel for each file that waits for the teacher to check its encoding. It stays drawn, so that its select keeps the focus. */
export function heldFiles({ messages }: ClassState, page: ClassPage): unknown {
  return repeat(
    messages.flatMap(({ held }) => held ?? []),
    ({ file }) => file,
    held => heldFile(held, page),
  );
}
