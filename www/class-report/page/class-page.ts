import { canonicalLang } from '../../../src/locales/words';
import { decision, type Correction } from '../../../src/storage/class/markbook';
import { showPage, type Page } from '../../shared/page';
import { OpenClass } from '../markbook/open-class';
import { reportOf } from '../report/report';
import { settle } from '../report/settling';
import { dialectFor } from '../report/spreadsheet';
import { LIST_AS_STORED } from './list-state';
import type { ClassState } from './state';

/** The state of a class that has just come on show. */
export const FRESH_VIEW = {
  remarks: [],
  news: '',
  nameFault: '',
  ...LIST_AS_STORED,
  pickedActivity: null,
  lastAnswer: null,
  pupilKey: null,
  sheets: null,
  skipped: 0,
  unfolded: {},
};

/** The class report's state. It follows the open class, and runs the teacher's longer tasks one after another. */
export class ClassPage {
  readonly open: OpenClass = new OpenClass(() => this.follow());
  private readonly page: Page<ClassState>;
  private work: Promise<void> = Promise.resolve();

  constructor(container: HTMLElement, template: (state: ClassState, page: ClassPage) => unknown) {
    const first: ClassState = {
      ...this.open.state,
      ...FRESH_VIEW,
      report: reportOf(this.open.state.book),
      dialect: dialectFor(canonicalLang(navigator.language)),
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
    // On a phone, what came of it stands below the edge of the screen.
    if (hasReadFiles)
      for (const id of ['problems', 'status']) document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }

  /** Runs a task after those before it, so that files dropped while a class opens or loads are added after that. */
  enqueue(task: () => Promise<unknown> | unknown): Promise<void> {
    return (this.work = this.work.then(task).then(() => undefined, reportError));
  }

  /** Records what the teacher has decided, and says what came of it. */
  decide(correction: Correction, news: string = ''): void {
    const { book } = this.state;
    this.open.add({ decisions: correction.map(([key, value]) => decision(book, key, value, Date.now())) });
    this.update({ news });
  }

  /** Asks before doing something. */
  ask(text: string, action: string, onConfirm: () => unknown): void {
    this.update({ question: { text, action, onConfirm } });
  }

  /** Shows a pupil's page, or the class with null. The browser's Back button returns to the class. */
  showPupil(pupilKey: string | null): void {
    const { pupilKey: before, news } = this.state;
    const hasOwnEntry = history.state?.pupilKey !== undefined;
    if (pupilKey !== null) history[hasOwnEntry ? 'replaceState' : 'pushState']({ pupilKey }, '');
    else if (before !== null && hasOwnEntry) history.back();
    this.update({ pupilKey, news: before === null ? '' : news });
    if (pupilKey !== null) scrollTo(0, 0);
    const focused = pupilKey === null ? `[data-pupil="${CSS.escape(before ?? '')}"]` : '#pupil-name';
    document.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
  }

  private follow(): void {
    const keeping = this.open.state;
    const { book, report } = this.state;
    if (keeping.book === book) return this.update(keeping);
    const next = reportOf(keeping.book, report);
    const entries = settle(keeping.book, keeping.book.id === book.id ? report : null, next, Date.now());
    // Adding them comes back here, so the report is never drawn without them.
    if (entries.results.length + entries.decisions.length > 0) this.open.add(entries);
    else this.update({ ...keeping, report: next });
  }
}
