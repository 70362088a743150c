import { html, type TemplateResult } from 'lit/html.js';
import type { Builder } from './builder';
import type { Format } from './downloads';
import type { DownloadSpec } from './pages';
import type { BuilderState } from './state';
import { statusText } from './status';

/** What each way to share is drawn from. `spec` is null while the draft has an error, and nothing can be shared then. */
export interface ShareContext {
  readonly state: BuilderState;
  readonly builder: Builder;
  readonly spec: DownloadSpec | null;
}

/** Says how the last press in a group of buttons went. */
export function groupStatus({ state }: ShareContext, group: string): TemplateResult {
  return html`<span class="done" role="status">${statusText(state.shareStatus[group])}</span>`;
}

/** The button that copies the field with an id. */
export function copyButton(
  { builder, spec }: ShareContext,
  id: string,
  label: string,
  className: string = '',
): TemplateResult {
  const copy = (): unknown => builder.sharing.copy(id);
  return html`<button type="button" class=${className} data-copy=${id} ?disabled=${!spec} @click=${copy}>${label}</button>`;
}

/** A row of download buttons, by their labels. Where there is a choice, the first is the main one. */
export function downloads(
  context: ShareContext,
  group: string,
  formats: Readonly<Record<string, Format>>,
): TemplateResult {
  const { builder, spec } = context;
  const buttons = Object.entries(formats).map(([label, format], place, all) => {
    const save = (): unknown => spec && builder.sharing.download(group, format, spec);
    const className = place === 0 && all.length > 1 ? 'main' : '';
    return html`<button type="button" class=${className} data-download=${format} ?disabled=${!spec} @click=${save}>${label}</button>`;
  });
  return html`<div class="actions">${buttons}${groupStatus(context, group)}</div>`;
}
