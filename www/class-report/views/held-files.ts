import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { counted } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import type { ClassPage } from '../page/class-page';
import { addHeld, leaveOut, pickEncoding } from '../page/held-files';
import type { ClassState } from '../page/state';
import type { HeldFile } from '../reading/load-files';
import { encodingPicker } from './encoding-picker';
import { redrawnFor } from './pieces';

const MOST_WORDS = 40;
const LONGEST_WORDS = 60;

function preview(words: readonly string[]): TemplateResult {
  if (words.length === 0) return html`<p>Nothing can be read in this encoding.</p>`;
  const shown = words.slice(0, MOST_WORDS).map(each => html`<li><bdi>${each.slice(0, LONGEST_WORDS)}</bdi></li>`);
  const more = words.length - MOST_WORDS;
  return html`<ul class="chips" translate="no">${shown}</ul>${more > 0 ? html`<p>And ${counted(more, 'other')}.</p>` : nothing}`;
}

function heldFile({ file, encoding, words }: HeldFile, page: ClassPage): TemplateResult {
  // The button goes with the panel, and the focus would fall back to the top of the page.
  const settle = (action: typeof leaveOut) => (): void => {
    document.querySelector<HTMLElement>('#drop button')?.focus({ preventScroll: true });
    action(page, file);
  };
  return html`
    <section class="held screen-only">
      <h2>Check the names in <bdi>${file.name}</bdi></h2>
      ${encodingPicker(encoding, picked => void pickEncoding(page, file, picked))}
      <div aria-live="polite">${redrawnFor([words], () => preview(words))}</div>
      <div class="buttons">${button('Add with these names', settle(addHeld), 'main')} ${button('Leave it out', settle(leaveOut))}</div>
    </section>
  `;
}

/** A panel for each file that waits for the teacher to check its encoding. It stays drawn, so that its select keeps the focus. */
export function heldFiles({ remarks }: ClassState, page: ClassPage): unknown {
  return repeat(
    remarks.flatMap(({ held }) => held ?? []),
    ({ file }) => file,
    held => heldFile(held, page),
  );
}
