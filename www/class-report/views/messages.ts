import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../shared/button';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import type { Message } from '../reading/load-files';
import { shownName } from '../reading/stand-in-names';
import { heldFiles } from './held-files';
import { redrawnFor } from './common';

function messageList(title: string, className: string, messages: readonly Message[], page: ClassPage): unknown {
  if (messages.length === 0) return nothing;
  const items = messages.map(
    ({ file, text }) =>
      html`<li>${file === undefined ? nothing : html`<strong><bdi>${shownName(file)}</bdi>: </strong>`}${text}</li>`,
  );
  const dismiss = (): void =>
    page.update({ messages: page.state.messages.filter(message => !messages.includes(message)) });
  return html`<div class="remarks ${className}"><h2>${title}</h2>${button(msg('Dismiss'), dismiss, 'quiet screen-only')}<ul tabindex="0" aria-label=${title}>${items}</ul></div>`;
}

/** The files that wait for the teacher, what could not be read, and advice on what could. */
export function messagesView(state: ClassState, page: ClassPage): TemplateResult {
  const { messages } = state;
  const [leftOut, advice] = [false, true].map(wanted =>
    messages.filter(({ isAdvice = false, held }) => !held && isAdvice === wanted),
  );
  const lists = (): unknown => [
    messageList(
      msg('Left out', { id: 'files-left-out', desc: 'Heading over the files and results that could not be read.' }),
      'problems',
      leftOut,
      page,
    ),
    messageList(msg('Good to know'), 'advice', advice, page),
  ];
  return html`${heldFiles(state, page)}<div id="problems" role="alert">${redrawnFor([messages], lists)}</div>`;
}
