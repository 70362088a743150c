import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import type { Note } from '../../src/locales/teacher/teacher-texts';
import { button } from '../shared/button';
import type { Builder } from './builder';

/** A button for each fix. A fix takes its button away, so the focus goes to `focus`, a selector, or else to the first step. */
export function fixButtons(fixes: Note['fixes'], builder: Builder, focus: string): unknown {
  const buttons = Object.entries(fixes).map(([label, values]) =>
    keyed(
      label,
      button(label, () => {
        builder.fix(values);
        (
          document.querySelector<HTMLElement>(focus) ?? document.querySelector<HTMLElement>('#sources :checked')
        )?.focus();
      }),
    ),
  );
  return buttons.length > 0 ? html`<div class="actions">${buttons}</div>` : nothing;
}

/** Some notes, each with its {@link fixButtons}. */
export function clashNotes(notes: readonly Note[], builder: Builder, focus: string): unknown {
  const shown = notes.map(({ text, fixes }) =>
    keyed(text, html`<div class="clash"><p>${text}</p>${fixButtons(fixes, builder, focus)}</div>`),
  );
  return html`<div class="clashes" aria-live="polite">${shown}</div>`;
}
