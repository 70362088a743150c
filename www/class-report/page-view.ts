import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { counted } from '../../src/locales/teacher/phrases';
import { changing } from '../shared/page';
import type { ClassPage, ClassState } from './class-page';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { pickedFiles } from './given-files';
import { MOST_FILES, MOST_MEGABYTES } from './load-files';
import { reportView } from './report-view';
import { DIALECTS, type DialectName } from './spreadsheet';

const press = (id: string) => (): void => document.getElementById(id)?.click();

function dropBox({ dragging, progress }: ClassState, page: ClassPage): TemplateResult {
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = pickedFiles(input.files ?? []);
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
    page.add(files);
  };
  return html`
    <div id="drop" class="screen-only ${dragging ? 'over' : ''}">
      <p><strong>Drop your pupils’ result files here</strong>, or a folder of them.</p>
      <div class="buttons">
        <button id="choose-files" class="main" type="button" @click=${press('files')}>Choose files</button>
        <button id="choose-folder" type="button" @click=${press('folder')}>Choose a folder</button>
      </div>
      <input id="files" type="file" multiple hidden @change=${take} />
      <input id="folder" type="file" webkitdirectory hidden @change=${take} />
      <p class="note">
        A pupil gets the file with “Hand in” or “Download results”. Up to ${counted(MOST_FILES, 'file')} at a time,
        ${MOST_MEGABYTES} MB each.
      </p>
      <progress id="progress" aria-label="Files read" ?hidden=${progress === null} value=${progress ?? 0}></progress>
    </div>
  `;
}

function leftOutList({ unread, report }: ClassState): unknown {
  // A bad file that is added again is named once.
  const distinct = new Map([...unread, ...report.leftOut].map(item => [JSON.stringify(item), item]));
  const items = [...distinct.values()].map(
    ({ file, cause }) =>
      html`<li>${file === undefined ? nothing : html`<strong><bdi>${file}</bdi>: </strong>`}${cause}</li>`,
  );
  if (items.length === 0) return nothing;
  return html`<div class="problems"><h2>Left out</h2><ul tabindex="0" aria-label="Left out">${items}</ul></div>`;
}

function tools({ report, dialect }: ClassState, page: ClassPage): TemplateResult {
  const choose = ({ target }: Event): void => page.setDialect((target as HTMLSelectElement).value as DialectName);
  const clear = (): void => page.clear(() => document.getElementById('choose-files')?.focus());
  const options = Object.entries(DIALECTS).map(
    ([name, { label }]) => html`<option value=${name} .selected=${name === dialect}>${label}</option>`,
  );
  return html`
    <div id="tools" class="buttons screen-only" ?hidden=${report.pupils.length === 0}>
      <button type="button" @click=${() => page.saveCsv('class-by-pupil.csv', rowsByPupil)}>CSV by pupil</button>
      <button type="button" @click=${() => page.saveCsv('class-by-answer.csv', rowsByAnswer)}>CSV by answer</button>
      <label>CSV format <select id="dialect" @change=${choose}>${options}</select></label>
      <button id="print" type="button" @click=${() => print()}>Print</button>
      <button id="clear" type="button" @click=${clear}>Clear</button>
    </div>
  `;
}

/** The whole page under its heading. The long parts are made afresh, and only when their data changes. */
export function classPageView(state: ClassState, page: ClassPage): TemplateResult {
  const { report, unread, status } = state;
  return html`
    ${dropBox(state, page)}
    <p id="status" role="status">${changing(status)}</p>
    <div id="problems" role="alert">${guard([unread, report], () => keyed(state, leftOutList(state)))}</div>
    ${tools(state, page)}
    <div id="report">${guard([report], () => (report.pupils.length > 0 ? keyed(report, reportView(report)) : nothing))}</div>
  `;
}
