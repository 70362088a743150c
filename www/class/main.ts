import { saveFile } from '../../src/browser/save-file';
import { canonicalLang } from '../../src/locales/words';
import { byId } from '../shared/dom';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { droppedFiles, pickedFiles } from './given-files';
import { loadFiles, type Entry, type GivenFile, type OnProgress, type Problem } from './load-files';
import { reportOf, type Report } from './report';
import { dialectFor, DIALECTS, toCsv, type Cell, type DialectName } from './spreadsheet';
import { problemsView, reportView, summaryOf } from './view';
import { counted } from './wording';

const DRAW_EVERY_MS = 100;

const progress = byId<HTMLProgressElement>('progress');
const dialect = byId<HTMLSelectElement>('dialect');
const lang = canonicalLang(navigator.language);

let entries: readonly Entry[] = [];
let problems: readonly Problem[] = [];
let report = reportOf([]);
let work = Promise.resolve();

/** Runs one change after another, so that files dropped during a load are added to it. */
function inTurn(change: () => Promise<void> | void): void {
  work = work.then(change).catch(reportError);
}

function show(): void {
  report = reportOf(entries);
  const empty = report.pupils.length === 0;
  // A bad file that is added again is named once.
  const leftOut = new Map([...problems, ...report.problems].map(problem => [JSON.stringify(problem), problem]));
  byId('status').textContent = empty ? '' : summaryOf(report);
  byId('problems').replaceChildren(leftOut.size > 0 ? problemsView([...leftOut.values()]) : '');
  byId('report').replaceChildren(empty ? '' : reportView(report));
  byId('tools').hidden = empty;
}

/** Lets the browser draw and take input. A message, unlike a timer, is not held back in a hidden tab. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise(resolve => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function progressBar(): OnProgress {
  let drawnAt = performance.now();
  return async share => {
    if (performance.now() - drawnAt < DRAW_EVERY_MS) return;
    progress.value = share;
    await breathe();
    drawnAt = performance.now();
  };
}

async function add(given: GivenFile[] | Promise<GivenFile[]>): Promise<void> {
  Object.assign(progress, { hidden: false, value: 0 });
  try {
    const files = await given;
    byId('status').textContent = `Reading ${counted(files.length, 'file')}…`;
    const loaded = await loadFiles(files, progressBar());
    const again = new Set(loaded.entries.map(entry => entry.file));
    // A complaint goes when its file comes back mended, and one about a whole batch goes with the next batch.
    const standing = problems.filter(({ file }) => file !== undefined && !again.has(file));
    entries = [...entries, ...loaded.entries];
    problems = [...standing, ...(files.length > 0 ? loaded.problems : [{ cause: 'No files were found there.' }])];
    show();
  } finally {
    progress.hidden = true;
  }
}

function onClick(id: string, action: () => void): void {
  byId(id).addEventListener('click', action);
}

function offerCsv(id: string, rowsOf: (report: Report) => Cell[][]): void {
  onClick(id, () => {
    const csv = toCsv(rowsOf(report), DIALECTS[dialect.value as DialectName], lang);
    saveFile(`class-${id}.csv`, csv, 'text/csv;charset=utf-8');
  });
}

for (const id of ['files', 'folder']) {
  const input = byId<HTMLInputElement>(id);
  onClick(`choose-${id}`, () => input.click());
  input.addEventListener('change', () => {
    const files = pickedFiles(input.files ?? []);
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
    inTurn(() => add(files));
  });
}

// The whole page takes a drop: one that missed the box would open the file and lose the report.
for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, event => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    byId('drop').classList.toggle('over', type === 'dragenter' || type === 'dragover');
    if (type !== 'drop') return;
    const files = droppedFiles(event.dataTransfer);
    inTurn(() => add(files));
  });
}

dialect.append(...Object.entries(DIALECTS).map(([name, { label }]) => new Option(label, name)));
dialect.value = dialectFor(lang);
offerCsv('by-pupil', rowsByPupil);
offerCsv('by-answer', rowsByAnswer);
onClick('print', () => print());
onClick('clear', () =>
  inTurn(() => {
    entries = [];
    problems = [];
    show();
    byId('status').textContent = 'The report is cleared.';
    byId('choose-files').focus();
  }),
);
