import { saveFile } from '../../src/browser/save-file';
import { counted } from '../../src/locales/teacher/phrases';
import { canonicalLang } from '../../src/locales/words';
import { showPage, type Page } from '../shared/page';
import { loadFiles, type FiledRecord, type GivenFile, type LeftOut, type OnProgress } from './load-files';
import { reportOf, type ClassReport } from './report';
import { dialectFor, DIALECTS, toCsv, type Cell, type DialectName } from './spreadsheet';

const DRAW_EVERY_MS = 100;

/** All that the class report's page is drawn from. */
export interface ClassState {
  readonly records: readonly FiledRecord[];
  /** The files and records that could not be read. */
  readonly unread: readonly LeftOut[];
  /** The report of `records`. It is kept, because making it is slow for a large class. */
  readonly report: ClassReport;
  /** The line that says what is going on, or what the report holds. */
  readonly status: string;
  /** While files are being read, the share that is done. */
  readonly progress: number | null;
  /** Whether files are being dragged over the page. */
  readonly dragging: boolean;
  readonly dialect: DialectName;
}

const EMPTY = { records: [], unread: [], report: reportOf([]), status: '' };

/** One line on what the report holds. */
function summaryOf({ pupils, sessions, drills, repeats }: ClassReport): string {
  const needing = pupils.filter(pupil => pupil.help).length;
  return [
    `${counted(sessions.length, 'game')} from ${counted(pupils.length, 'pupil')}.`,
    needing > 0 && `${counted(needing, 'needs', 'need')} help.`,
    repeats > 0 && `${counted(repeats, 'repeat')} counted once.`,
    drills > 0 && `${counted(drills, 'drill')} not graded.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Lets the browser draw and take input. A message, unlike a timer, is not held back in a hidden tab. */
function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise(resolve => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The class report's state, and all that a teacher can do to it. */
export class ClassPage {
  private readonly page: Page<ClassState>;
  private readonly lang: string = canonicalLang(navigator.language);
  private work: Promise<void> = Promise.resolve();

  constructor(container: HTMLElement, template: (state: ClassState, page: ClassPage) => unknown) {
    const first: ClassState = { ...EMPTY, progress: null, dragging: false, dialect: dialectFor(this.lang) };
    this.page = showPage(container, first, ({ state }) => template(state, this));
  }

  /** Reads files, and adds their results to the report. */
  add(files: GivenFile[] | Promise<GivenFile[]>): void {
    this.enqueue(async () => {
      this.page.update({ progress: 0 });
      try {
        await this.read(await files);
      } finally {
        this.page.update({ progress: null });
      }
    });
  }

  /** Empties the report, then calls back. */
  clear(onCleared: () => void): void {
    this.enqueue(() => {
      this.page.update({ ...EMPTY, status: 'The report is cleared.' });
      onCleared();
    });
  }

  /** Shows or hides the sign that files can be dropped. */
  setDragging(dragging: boolean): void {
    this.page.update({ dragging });
  }

  /** Chooses the signs of the CSV files. */
  setDialect(dialect: DialectName): void {
    this.page.update({ dialect });
  }

  /** Saves rows of the report as a CSV file. */
  saveCsv(fileName: string, rowsOf: (report: ClassReport) => Cell[][]): void {
    const { report, dialect } = this.page.state;
    saveFile(fileName, toCsv(rowsOf(report), DIALECTS[dialect], this.lang), 'text/csv;charset=utf-8');
  }

  /** Runs one change after another, so that files dropped during a load are added after it. */
  private enqueue(change: () => Promise<void> | void): void {
    this.work = this.work.then(change).catch(reportError);
  }

  private async read(files: readonly GivenFile[]): Promise<void> {
    const { page } = this;
    page.update({ status: `Reading ${counted(files.length, 'file')}…` });
    const loaded = await loadFiles(files, this.progressListener());
    const readNow = new Set(loaded.entries.map(entry => entry.file));
    // An earlier message is dropped when its file has now been read, or when it was about a whole batch.
    const stillUnread = page.state.unread.filter(({ file }) => file !== undefined && !readNow.has(file));
    const unread = [...stillUnread, ...(files.length > 0 ? loaded.leftOut : [{ cause: 'No files were found there.' }])];
    const records = [...page.state.records, ...loaded.entries];
    const report = reportOf(records);
    page.update({ records, unread, report, status: report.pupils.length > 0 ? summaryOf(report) : '' });
  }

  private progressListener(): OnProgress {
    let drawnAt = performance.now();
    return async progress => {
      if (performance.now() - drawnAt < DRAW_EVERY_MS) return;
      this.page.update({ progress });
      await yieldToBrowser();
      drawnAt = performance.now();
    };
  }
}
