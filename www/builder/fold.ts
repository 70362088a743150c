import { html, type TemplateResult } from 'lit/html.js';
import type { Builder } from './builder';
import type { BuilderState, Fold } from './state';

/** A part of the page that stays folded away until it is wanted. */
export function fold(
  id: Fold,
  summary: unknown,
  content: unknown,
  state: BuilderState,
  builder: Builder,
): TemplateResult {
  const toggle = ({ target }: Event): void => builder.setOpen(id, (target as HTMLDetailsElement).open);
  return html`
    <details id=${id} .open=${state.unfolded.includes(id)} @toggle=${toggle}>
      <summary>${summary}</summary>
      <div class="folded">${content}</div>
    </details>
  `;
}
