import { msg, str } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../../src/browser/enter-key';
import { teacherLanguage } from '../../../src/locales/teacher/language';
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
  blocked: msg(
    'The browser blocks storage here, so this page cannot open or keep a class. Add a class file to work on one, and press “Save class file” before you leave.',
  ),
  newer: msg(
    'A newer release of this page kept the class, so this one cannot open or change it. Nothing was erased. Save anything on show to a class file, then reload.',
  ),
  'not-opened': msg(
    'The browser’s storage would not open, so no kept class can be shown. This page has erased nothing. Try again, or restart the browser. Until then, save new results to a class file.',
  ),
  'not-found': msg(
    'The class is no longer on this device: it was deleted in another tab, or erased by the browser. Add its class file to bring it back.',
  ),
  'not-stored': msg(
    'The browser would not store this class: its storage is full or has stopped working. Press “Save class file” before you leave the page.',
  ),
  'deleted-elsewhere': msg(
    'This class was deleted in another tab, or erased by the browser. It is only on this page now: keep it again, or save it to a file.',
  ),
};

const savedText = cached((book: Markbook): string => {
  const saved = book.decisions.get('saved');
  if (!saved) return msg('Never saved to a file.');
  const day = writeDay(dayOf(saved.at));
  return saved.value === fingerprintOf(book)
    ? msg(str`Last saved to a file on ${day}.`)
    : msg(str`Last saved to a file on ${day}, and changed since.`);
});

function storageText({ isSaved, isPersistent, fault }: ClassState): string {
  if (fault === 'blocked' || (isSaved && fault === 'not-stored')) return '';
  if (!isSaved)
    return msg('Not kept: closing this page empties it. If you keep it, anyone who uses this browser can read it.');
  const risk = isPersistent
    ? msg('Clearing the browser’s data erases it, so save a class file now and then.', { desc: '“It” is the class.' })
    : msg('The browser may erase it, as Safari does after a week without a visit, so save a class file now and then.', {
        desc: '“It” is the class.',
      });
  return `${msg('Kept on this device. Anyone who uses this browser can read it.', { desc: '“It” is the class.' })} ${risk}`;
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
  const sorted = [...classes].sort((a, b) => a.name.localeCompare(b.name, teacherLanguage(), { numeric: true }));
  return html`<label>${msg('Open', { id: 'open-class', desc: 'A verb: the label of the list of saved classes.' })} <select id="classes" @change=${choose}>${sorted.map(({ id, name }) => option(id, name))}${isSaved ? nothing : option('', msg('Not kept', { desc: 'In the list of classes: the one on show, which is not saved on the device.' }))}</select></label>`;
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
    <section id="class" class="panel screen-only" aria-label=${msg('Class')}>
      <div class="buttons">
        ${chooser(state, page)}
        <label>${msg('Class name')} ${guard([book.id, name], () => keyed(book.id, field))}</label>
        ${isSaved ? button(msg('New class'), () => page.enqueue(() => changeClass(page, null))) : button(msg('Keep on this device'), save)}
        <button id="save-class" type="button" ?hidden=${!isSaved && !hasWork(book)} @click=${() => page.enqueue(() => saveClassFile(page))}>${msg('Save class file')}</button>
        ${isSaved ? button(msg('Delete class'), () => deleteOpenClass(page), 'quiet') : nothing}
        ${!isSaved && hasWork(book) ? button(msg('Clear'), () => clearClass(page), 'quiet') : nothing}
      </div>
      <p id="name-fault" class="fault" aria-live="assertive">${liveText(nameFault || (fault && FAULTS[fault]))}</p>
      ${fault === 'not-opened' || (fault === 'not-stored' && isSaved) ? html`<p class="buttons">${button(msg('Try again'), () => retry(page))}</p>` : nothing}
      <p id="keeping" class="note">${liveText(storageText(state))} <strong>${liveText(isSaved || book.decisions.has('saved') ? savedText(book) : '')}</strong></p>
      ${classList(state, page)}
    </section>
  `;
}
