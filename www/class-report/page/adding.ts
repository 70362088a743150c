// The ways in which results reach the open class: files, pictures and pasted text.
import { counted } from '../../../src/locales/teacher/phrases';
import { classListOf } from '../../../src/storage/class/class-list';
import { emptyMarkbook, entriesOf, type Entries } from '../../../src/storage/class/markbook';
import { describeJoin } from '../reading/describe-join';
import { textAsFile, type GivenFile } from '../reading/given-files';
import { intakeOf, placeEntries, renamedIn } from '../reading/intake';
import { loadFiles, type Loaded, type LoadOptions, type OnProgress, type Remark } from '../reading/load-files';
import { readPicture } from '../scanning/pictures';
import { FRESH_VIEW, type ClassPage } from './class-page';
import { classNameOf, isAtRisk, openKept } from './keeping';
import { remarksAfter } from './remarks';

const DRAW_EVERY_MS = 100;

/** Lets the browser draw and take input. A message, unlike a timer, is not held back in a hidden tab. */
function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise(resolve => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function progressListener(page: ClassPage): OnProgress {
  let drawnAt = performance.now();
  return async progress => {
    if (performance.now() - drawnAt < DRAW_EVERY_MS) return;
    page.update({ progress });
    await yieldToBrowser();
    drawnAt = performance.now();
  };
}

type ClassFile = Loaded['classes'][number];

/** What the page has to say of a class file. */
interface Outcome {
  readonly news: string;
  readonly remarks: readonly Remark[];
}

/** Joins a class file to its class, which is on show. */
function joinFile(page: ClassPage, saved: ClassFile): Outcome {
  const before = page.state.book;
  page.open.add(placeEntries(before, saved));
  return { news: describeJoin('The class file', before, page.state.book), remarks: renamedIn(before, saved) };
}

/** Shows the class of a file, with what the device has of it. `loose` is what the page held before, without a class. */
async function showSavedClass(page: ClassPage, saved: ClassFile, loose?: Entries): Promise<Outcome> {
  if (page.state.classes.some(({ id }) => id === saved.id)) await openKept(page, saved.id);
  if (page.state.book.id !== saved.id) await page.open.replace(emptyMarkbook(saved.id));
  page.update(FRESH_VIEW);
  const outcome = joinFile(page, saved);
  if (loose) page.open.add(placeEntries(page.state.book, loose));
  return outcome;
}

/** Opens a class file. It joins its own class, and never mixes with another. */
async function openSavedClass(page: ClassPage, saved: ClassFile): Promise<Outcome> {
  await page.open.catchUp();
  const { book } = page.state;
  if (book.id === saved.id) return joinFile(page, saved);
  if (!isAtRisk(page)) return showSavedClass(page, saved);
  if (classNameOf(page.state) || classListOf(book).length > 0) {
    const text = 'This is another class. Keep or clear the one on show, then add the file again.';
    return { news: '', remarks: [{ file: saved.file, text }] };
  }
  page.ask('Open this class file, and put the results on show into its class?', 'Put them in', () =>
    page.enqueue(async () => page.update(await showSavedClass(page, saved, entriesOf(page.state.book)))),
  );
  return { news: '', remarks: [] };
}

/** Notes on each result when it came, since a pupil's clock may be wrong. */
function addedNow({ played, reports }: Loaded): Pick<Loaded, 'played' | 'reports'> {
  const addedAt = Date.now();
  return {
    played: played.map(each => ({ ...each, result: { ...each.result, addedAt } })),
    reports: reports.map(rows => rows.map(row => ({ ...row, addedAt }))),
  };
}

/** Adds what was loaded, and says what came of it. `joined` has the outcomes of its class files. */
export function addLoaded(page: ClassPage, loaded: Loaded, joined: readonly Outcome[] = []): void {
  const { results, summary, remarks } = intakeOf(page.state.book, addedNow(loaded));
  const fresh = [...loaded.remarks, ...joined.flatMap(outcome => outcome.remarks), ...remarks];
  const held = loaded.remarks.filter(remark => remark.held).length;
  const waits = held > 0 && `${counted(held, 'file is', 'files are')} not added yet: check the names below.`;
  const isOpenedUnkept = loaded.classes.some(({ id }) => id === page.state.book.id) && !page.state.isKept;
  const advice = isOpenedUnkept && !page.state.fault && 'Press “Keep on this device” to keep the class here.';
  page.open.add({ results });
  page.update({
    remarks: remarksAfter(page.state.remarks, loaded, fresh),
    news: [...joined.map(({ news }) => news), summary, waits, advice].filter(Boolean).join(' '),
    skipped: 0,
    progress: null,
  });
}

/** Reads files, with the progress on show. Parts of codes in them join those that came before. */
export function readFiles(page: ClassPage, files: readonly GivenFile[], options?: LoadOptions): Promise<Loaded> {
  const waiting = page.state.remarks.flatMap(({ code }) => code ?? []);
  return loadFiles(files, progressListener(page), { readPicture, waiting, ...options });
}

/** Adds what was read, class files included. */
export async function addRead(page: ClassPage, loaded: Loaded): Promise<void> {
  const joined: Outcome[] = [];
  for (const saved of loaded.classes) joined.push(await openSavedClass(page, saved));
  addLoaded(page, loaded, joined);
}

/** Runs a task that reads files in its turn, with the progress bar on show. */
export function whileReading(page: ClassPage, task: () => Promise<unknown>): Promise<void> {
  return page.enqueue(async () => {
    page.update({ progress: 0 });
    try {
      await task();
    } finally {
      page.update({ progress: null });
    }
  });
}

async function readAndAdd(page: ClassPage, files: readonly GivenFile[]): Promise<Loaded> {
  page.update({ news: `Reading ${counted(files.length, 'file')}…` });
  const loaded = await readFiles(page, files);
  await addRead(page, files.length > 0 ? loaded : { ...loaded, remarks: [{ text: 'No files were found there.' }] });
  return loaded;
}

/** Reads files, and adds their results to the class. */
export function addFiles(page: ClassPage, files: GivenFile[] | Promise<GivenFile[]>): Promise<void> {
  return whileReading(page, async () => readAndAdd(page, await files));
}

/** Adds the results in some pasted text, and gives whether all of it was taken. A part of a code is, and waits for the rest. */
export async function addText(page: ClassPage, text: string): Promise<boolean> {
  let isTaken = false;
  await whileReading(page, async () => {
    const { remarks } = await readAndAdd(page, [textAsFile('Pasted text', text)]);
    isTaken = remarks.every(({ isAdvice, code }) => isAdvice || code?.parts);
  });
  return isTaken;
}
