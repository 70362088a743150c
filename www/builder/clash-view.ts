import { keyed } from 'lit/directives/keyed.js';
import { html } from 'lit/html.js';
import type { Clash } from '../../src/locales/teacher/teacher-texts';
import { button } from '../shared/button';
import type { Builder } from './builder';

/** The notes on some clashes, with a button for each fix. A fix takes its button away, so the focus goes to `focus`, a selector. */
export function clashNotes(clashes: readonly Omit<Clash, 'beside'>[], builder: Builder, focus: string): unknown {
  const notes = clashes.map(({ text, fixes }) => {
    const buttons = Object.entries(fixes).map(([label, values]) =>
      button(label, () => {
        builder.fix(values);
        document.querySelector<HTMLElement>(focus)?.focus();
      }),
    );
    return keyed(text, html`<div class="clash"><p>${text}</p><div class="actions">${buttons}</div></div>`);
  });
  return html`<div class="clashes" aria-live="polite">${notes}</div>`;
}
