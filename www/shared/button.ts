import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';

/** A button that is no part of a form. `className` is its class. A new label creates a new element. */
export function button(label: string, onPress: () => unknown, className: string = ''): unknown {
  return keyed(
    label,
    html`<button type="button" class=${className || nothing} @click=${() => onPress()}>${label}</button>`,
  );
}
