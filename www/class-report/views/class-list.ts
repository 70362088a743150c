import { msg, str } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { classListOf } from '../../../src/storage/class/class-list';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import { classListText, openListFile, setClassList } from '../page/class-list';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { droppedFiles, takeChosenFiles } from '../reading/input-files';
import { listChooser } from './list-chooser';
import { valueOf } from './common';

/** Takes a file that is dropped on the open panel, which the page would otherwise read as results. */
function onDrag(event: DragEvent, page: ClassPage): void {
  const { type, dataTransfer, currentTarget } = event;
  if (!dataTransfer?.types.includes('Files') || !(currentTarget as HTMLDetailsElement).open) return;
  event.preventDefault();
  event.stopPropagation();
  page.update({ dragging: false, isOverList: type === 'dragenter' || type === 'dragover' });
  if (type === 'drop') void openListFile(page, droppedFiles(dataTransfer));
}

/** The collapsible part of the class panel in which the class list is entered. */
export function classList(state: ClassState, page: ClassPage): TemplateResult {
  const { book, listSource, listFault, isOverList } = state;
  const text = classListText(state);
  // Another tab's change must not write over what is being typed.
  const edit = (): void => page.update({ listBeforeEdit: valueOf('class-list') === text ? null : text });
  const { length } = classListOf(book);
  const applyList = (): void => setClassList(page, valueOf('class-list'));
  const drag = (event: DragEvent): void => onDrag(event, page);
  const takeFile = (event: Event): void => {
    const files = takeChosenFiles(event);
    if (files.length > 0) void openListFile(page, files);
  };
  return html`
    <details id="list" class=${isOverList ? 'over' : nothing} @dragenter=${drag} @dragover=${drag} @dragleave=${drag} @drop=${drag}>
      <summary>${liveText(length > 0 ? msg(str`Class list (${teacherI18n.number(length)})`) : msg('Class list (optional)'))}</summary>
      <div class="halves">
        <div>
          <label for="class-list" class="note">${msg('Class list: a name on each line, a pasted register or its file. It shows who has not handed in.')}</label>
          ${keyed(book.id, html`<textarea id="class-list" rows="6" spellcheck="false" aria-describedby="list-fault" .value=${text} @input=${edit} @change=${applyList}></textarea>`)}
          <div class="buttons">${button(msg('Use this list'), applyList)} ${button(msg('Open a file'), () => document.getElementById('list-file')?.click())}</div>
          <input id="list-file" type="file" hidden @change=${takeFile} />
          <p id="list-fault" class="fault" aria-live="assertive">${liveText(listFault)}</p>
        </div>
        ${guard([listSource], () => listSource && listChooser(listSource, page))}
      </div>
    </details>
  `;
}
