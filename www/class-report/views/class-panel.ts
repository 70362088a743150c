import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../../src/browser/enter-key';
import { fingerprintOf, hasWork } from '../../../src/storage/class/changes';
import type { Markbook } from '../../../src/storage/class/markbook';
import { button } from '../../shared/button';
import { dayOf } from '../../../src/browser/days';
import { liveText } from '../../shared/page';
import type { ClassFault } from '../markbook/open-class';
import type { ClassPage } from '../page/class-page';
import {
  changeClass,
  classNameOf,
  clearClass,
  deleteOpenClass,
  saveClass,
  nameClass,
  retry,
  saveClassFile,
} from '../page/class-actions';
import type { ClassState } from '../page/state';
import { cached } from '../markbook/cached';
import { writeDay } from '../report/days';
import { classList } from './class-list';
import { valueOf } from './common';

const FAULTS: Record<ClassFault, string> = {
  blocked:
    'The browser blocks storage here, so this page cannot open or keep a class. Add a class file to work on one, and press “Save class file” before you leave.',
  newer:
    'A newer release of this page kept the class, so this one cannot open or change it. Nothing was erased. Save anything on show to a class file, then reload.',
  'not-opened':
    'The browser’s storage would not open, so no kept class can be shown. This page has erased nothing. Try again, or restart the browser. Until then, save new results to a class file.',
  'not-found':
    'The class is no longer on this device: it was deleted in another tab, or erased by the browser. Add its class file to bring it back.',
  'not-stored':
    'The browser would not store this class: its storage is full or has stopped working. Press “Save class file” before you leave the page.',
  'deleted-elsewhere':
    'This class was deleted in another tab, or erased by the browser. It is only on this page now: keep it again, or save it to a file.',
};

const savedText = cached((book: Markbook): string => {
  const saved = book.decisions.get('saved');
  if (!saved) return 'Never saved to a file.';
  return `Last saved to a file on ${writeDay(dayOf(saved.at))}${saved.value === fingerprintOf(book) ? '' : ', and changed since'}.`;
});

function storageText({ isSaved, isPersistent, fault }: ClassState): string {
  if (fault === 'blocked' || (isSaved && fault === 'not-stored')) return '';
  if (!isSaved)
    return 'Not kept: closing this page empties it. If you keep it, anyone who uses this browser can read it.';
  const risk = isPersistent
    ? 'Clearing the browser’s data erases it'
    : 'The browser may erase it, as Safari does after a week without a visit';
  return `Kept on this device. Anyone who uses this browser can read it. ${risk}, so save a class file now and then.`;
}

function chooser({ classes, book, isSaved }: ClassState, page: ClassPage): unknown {
  if (classes.length === 0) return nothing;
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    // The list shows the open class until the change has been made.
    page.update();
    void page.enqueue(() => changeClass(page, value));
  };
  const option = (value: string, label: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === (isSaved ? book.id : ''))}>${liveText(label)}</option>`;
  const sorted = [...classes].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return html`<label>Open <select id="classes" @change=${choose}>${sorted.map(({ id, name }) => option(id, name))}${isSaved ? nothing : option('', 'Not kept')}</select></label>`;
}

/** The class's name, whether it is saved, and the buttons that save and delete it. */
export function classPanel(state: ClassState, page: ClassPage): TemplateResult {
  const { book, isSaved, nameFault, fault } = state;
  const save = (): unknown => {
    const typed = valueOf('class-name');
    return page.enqueue(() => saveClass(page, typed));
  };
  const onKeyDown = (event: KeyboardEvent): unknown => isSubmitKey(event) && !page.state.isSaved && save();
  const name = classNameOf(state);
  const field = html`<input id="class-name" maxlength="60" size="14" autocomplete="off" aria-describedby="name-fault" .value=${name} @change=${() => nameClass(page, valueOf('class-name'))} @keydown=${onKeyDown} />`;
  return html`
    <section id="class" class="panel screen-only" aria-label="Class">
      <div class="buttons">
        ${chooser(state, page)}
        <label>Class name ${guard([book.id, name], () => keyed(book.id, field))}</label>
        ${isSaved ? button('New class', () => page.enqueue(() => changeClass(page, null))) : button('Keep on this device', save)}
        <button id="save-class" type="button" ?hidden=${!isSaved && !hasWork(book)} @click=${() => page.enqueue(() => saveClassFile(page))}>Save class file</button>
        ${isSaved ? button('Delete class', () => deleteOpenClass(page), 'quiet') : nothing}
        ${!isSaved && hasWork(book) ? button('Clear', () => clearClass(page), 'quiet') : nothing}
      </div>
      <p id="name-fault" class="fault" aria-live="assertive">${liveText(nameFault || (fault && FAULTS[fault]))}</p>
      ${fault === 'not-opened' || (fault === 'not-stored' && isSaved) ? html`<p class="buttons">${button('Try again', () => retry(page))}</p>` : nothing}
      <p id="keeping" class="note">${liveText(storageText(state))} <strong>${liveText(isSaved || book.decisions.has('saved') ? savedText(book) : '')}</strong></p>
      ${classList(state, page)}
    </section>
  `;
}
