import { html } from 'lit/html.js';
import { liveText } from '../shared/page';
import type { Status } from './state';

/** What goes inside a status line. A failure is shown in the colour of a warning. */
export function statusText(status: Status | null | undefined): unknown {
  if (status?.busy) return html`<progress aria-label=${status.text}></progress> ${liveText(status.text)}`;
  return status?.failed ? html`<span class="problem">${liveText(status.text)}</span>` : liveText(status?.text);
}
