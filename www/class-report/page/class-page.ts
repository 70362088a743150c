import { canonicalLang } from '../../../src/locales/translator';
import { decision, type Correction } from '../../../src/storage/class/markbook';
import { showPage, type Page } from '../../shared/page';
import { OpenClass } from '../markbook/open-class';
import { reportOf } from '../report/report';
import { automaticEntries } from '../report/automatic-entries';
import { dialectFor } from '../report/spreadsheet';
import { LIST_AS_STORED } from './list-state';
import type { ClassState } from './state';

/** The view state of a class that has just been opened. */
export const INITIAL_VIEW = {
  messages: [],
  statusText: '',
  nameFault: '',
  ...LIST_AS_STORED,
  pickedActivity: null,
  lastAnswer: null,
  pupilKey: null,
  sheets: null,
  plan: null,
  planFault: '',
  copied: null,
  weekSheets: null,
  workDialog: null,
  skipped: 0,
  expanded: {},
};

/** The class report's state. It follows the open class, and runs the teacher's longer tasks one after another. */
export class ClassPage {
  readonly openClass: OpenClass = new OpenClass(() => this.onClassChange());
  private readonly page: Page<ClassState>;
  private queue: Promise<void> = Promise.resolve();

  constructor(container: HTMLElement, template: (state: ClassState, page: ClassPage) => unknown) {
    const first: ClassState = {
      ...this.openClass.state,
      ...INITIAL_VIEW,
      report: reportOf(this.openClass.state.book),
      dialect: dialectFor(canonicalLang(navigator.language)),
      isCsvTranslated: false,
      isOpening: true,
      progress: null,
      csvProgress: null,
      dragging: false,
      isPersistent: false,
      question: null,
      scan: null,
      isPrinting: false,
    };
    this.page = showPage(container, first, ({ state }) => template(state, this));
  }

  get state(): ClassState {
    return this.page.state;
  }

  /** Changes some fields of the state, and draws the page. */
  update(change?: Partial<ClassState>): void {
    const hasReadFiles = this.state.progress !== null && change?.progress === null;
    this.page.update(change);
    // On a phone, the outcome is below the visible part of the page.
    if (hasReadFiles)
      for (const id of ['problems', 'status']) document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }

  /** Runs a task after those before it, so that files dropped while a class opens or loads are added after that. */
  enqueue(task: () => Promise<unknown> | unknown): Promise<void> {
    return (this.queue = this.queue.then(task).then(() => undefined, reportError));
  }

  /** Records what the teacher has decided, and shows a status message. */
  decide(correction: Correction, statusText: string = ''): void {
    const { book } = this.state;
    this.openClass.add({ decisions: correction.map(([key, value]) => decision(book, key, value, Date.now())) });
    this.update({ statusText });
  }

  /** Asks before doing something. */
  ask(text: string, action: string, onConfirm: () => unknown): void {
    this.update({ question: { text, action, onConfirm } });
  }

  /** Shows a pupil's page, or the class with null. The browser's Back button returns to the class. */
  showPupil(pupilKey: string | null): void {
    const { pupilKey: before, statusText } = this.state;
    const hasOwnEntry = history.state?.pupilKey !== undefined;
    if (pupilKey !== null) history[hasOwnEntry ? 'replaceState' : 'pushState']({ pupilKey }, '');
    else if (before !== null && hasOwnEntry) history.back();
    this.update({ pupilKey, statusText: before === null ? '' : statusText });
    if (pupilKey !== null) scrollTo(0, 0);
    const focused = pupilKey === null ? `[data-pupil="${CSS.escape(before ?? '')}"]` : '#pupil-name';
    document.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
  }

  private onClassChange(): void {
    const classState = this.openClass.state;
    const { book, report } = this.state;
    if (classState.book === book) return this.update(classState);
    const next = reportOf(classState.book, report);
    const entries = automaticEntries(classState.book, classState.book.id === book.id ? report : null, next, Date.now());
    // Adding the entries calls this method again, so the report is never drawn without them.
    if (entries.results.length + entries.decisions.length > 0) this.openClass.add(entries);
    else this.update({ ...classState, report: next });
  }
}
