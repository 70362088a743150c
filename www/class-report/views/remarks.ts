import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../shared/button';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import type { Remark } from '../reading/load-files';
import { heldFiles } from './held-files';
import { redrawnFor } from './pieces';

function remarkList(title: string, look: string, remarks: readonly Remark[], page: ClassPage): unknown {
  if (remarks.length === 0) return nothing;
  const items = remarks.map(
    ({ file, text }) =>
      html`<li>${file === undefined ? nothing : html`<strong><bdi>${file}</bdi>: </strong>`}${text}</li>`,
  );
  const dismiss = (): void => page.update({ remarks: page.state.remarks.filter(remark => !remarks.includes(remark)) });
  return html`<div class="remarks ${look}"><h2>${title}</h2>${button('Dismiss', dismiss, 'quiet screen-only')}<ul tabindex="0" aria-label=${title}>${items}</ul></div>`;
}

/** The files that wait for the teacher, what could not be read, and advice on what could. */
export function remarksView(state: ClassState, page: ClassPage): TemplateResult {
  const { remarks } = state;
  const [leftOut, advice] = [false, true].map(wanted =>
    remarks.filter(({ isAdvice = false, held }) => !held && isAdvice === wanted),
  );
  const lists = (): unknown => [
    remarkList('Left out', 'problems', leftOut, page),
    remarkList('Good to know', 'advice', advice, page),
  ];
  return html`${heldFiles(state, page)}<div id="problems" role="alert">${redrawnFor([remarks], lists)}</div>`;
}
