// The ways in which results reach the open class: files, pictures and pasted text.
import { msg } from '@lit/localize';
import { plural } from '../../../src/locales/teacher/language';
import { classListOf } from '../../../src/storage/class/class-list';
import { emptyMarkbook, entriesOf, type Entries } from '../../../src/storage/class/markbook';
import { describeJoin } from '../reading/describe-join';
import { textAsFile, type InputFile } from '../reading/input-files';
import { intakeOf, withLocalIds, renamedIn } from '../reading/intake';
import { loadFiles, type Loaded, type LoadOptions, type Message } from '../reading/load-files';
import { PASTED_TEXT } from '../reading/stand-in-names';
import { readPicture } from '../scanning/pictures';
import { INITIAL_VIEW, type ClassPage } from './class-page';
import { classNameOf, isAtRisk, openSavedClass } from './class-actions';
import { progressListener } from './progress';
import { messagesAfter } from './messages';

type ClassFile = Loaded['classes'][number];

/** The messages that result from opening a class file. */
interface ImportOutcome {
  readonly statusText: string;
  readonly messages: readonly Message[];
}

/** Joins a class file to its class, which is on screen. */
function joinFile(page: ClassPage, saved: ClassFile): ImportOutcome {
  const before = page.state.book;
  page.openClass.add(withLocalIds(before, saved));
  return { statusText: describeJoin('file', before, page.state.book), messages: renamedIn(before, saved) };
}

/** Shows the class of a file, with what the device has of it. `unassigned` is what the page held before, without a class. */
async function showClassFile(page: ClassPage, saved: ClassFile, unassigned?: Entries): Promise<ImportOutcome> {
  if (page.state.classes.some(({ id }) => id === saved.id)) await openSavedClass(page, saved.id);
  if (page.state.book.id !== saved.id) await page.openClass.replace(emptyMarkbook(saved.id));
  page.update(INITIAL_VIEW);
  const outcome = joinFile(page, saved);
  if (unassigned) page.openClass.add(withLocalIds(page.state.book, unassigned));
  return outcome;
}

/** Opens a class file. It joins its own class, and never mixes with another. */
async function openClassFile(page: ClassPage, saved: ClassFile): Promise<ImportOutcome> {
  await page.openClass.syncUnlessFailing();
  const { book } = page.state;
  if (book.id === saved.id) return joinFile(page, saved);
  if (!isAtRisk(page)) return showClassFile(page, saved);
  if (classNameOf(page.state) || classListOf(book).length > 0) {
    const text = msg('This is another class. Keep or clear the one on show, then add the file again.');
    return { statusText: '', messages: [{ file: saved.file, text }] };
  }
  page.ask(
    msg('Open this class file, and put the results on show into its class?'),
    msg('Put them in', { desc: 'Button: put the results into the class file’s class.' }),
    () => page.enqueue(async () => page.update(await showClassFile(page, saved, entriesOf(page.state.book)))),
  );
  return { statusText: '', messages: [] };
}

/** Stamps each result with the time that it was added, since a pupil's clock may be wrong. */
function withAddedTime({ played, reports }: Loaded): Pick<Loaded, 'played' | 'reports'> {
  const addedAt = Date.now();
  return {
    played: played.map(each => ({ ...each, result: { ...each.result, addedAt } })),
    reports: reports.map(rows => rows.map(row => ({ ...row, addedAt }))),
  };
}

/** Adds what was loaded, and reports the outcome. `joined` has the outcomes of its class files. */
export function addLoaded(page: ClassPage, loaded: Loaded, joined: readonly ImportOutcome[] = []): void {
  const { results, summary, messages } = intakeOf(page.state.book, withAddedTime(loaded));
  const newMessages = [...loaded.messages, ...joined.flatMap(outcome => outcome.messages), ...messages];
  const held = loaded.messages.filter(message => message.held).length;
  const waits =
    held > 0 &&
    plural(msg('{count, plural, one {# file is} other {# files are}} not added yet: check the names below.'), {
      count: held,
    });
  const isOpenedUnsaved = loaded.classes.some(({ id }) => id === page.state.book.id) && !page.state.isSaved;
  const advice = isOpenedUnsaved && !page.state.fault && msg('Press “Keep on this device” to keep the class here.');
  page.openClass.add({ results });
  page.update({
    messages: messagesAfter(page.state.messages, loaded, newMessages),
    statusText: [...joined.map(({ statusText }) => statusText), summary, waits, advice].filter(Boolean).join(' '),
    skipped: 0,
    progress: null,
  });
}

/** Reads files, with the progress on screen. Parts of codes in them join those that came before. */
export function readFiles(page: ClassPage, files: readonly InputFile[], options?: LoadOptions): Promise<Loaded> {
  const waiting = page.state.messages.flatMap(({ code }) => code ?? []);
  return loadFiles(
    files,
    progressListener(progress => page.update({ progress })),
    { readPicture, waiting, ...options },
  );
}

/** Adds what was read, class files included. */
export async function addRead(page: ClassPage, loaded: Loaded): Promise<void> {
  const joined: ImportOutcome[] = [];
  for (const saved of loaded.classes) joined.push(await openClassFile(page, saved));
  addLoaded(page, loaded, joined);
}

/** Queues a task that reads files, and shows the progress bar while it runs. */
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

async function readAndAdd(page: ClassPage, files: readonly InputFile[]): Promise<Loaded> {
  page.update({
    statusText: plural(msg('Reading {count, plural, one {# file} other {# files}}…'), { count: files.length }),
  });
  const loaded = await readFiles(page, files);
  await addRead(
    page,
    files.length > 0 ? loaded : { ...loaded, messages: [{ text: msg('No files were found there.') }] },
  );
  return loaded;
}

/** Reads files, and adds their results to the class. */
export function addFiles(page: ClassPage, files: InputFile[] | Promise<InputFile[]>): Promise<void> {
  return whileReading(page, async () => readAndAdd(page, await files));
}

/**
 * Adds the results in some pasted text, and returns whether all of it was accepted. A part of a code counts as
 * accepted, and waits for the rest.
 */
export async function addText(page: ClassPage, text: string): Promise<boolean> {
  let isAccepted = false;
  await whileReading(page, async () => {
    const { messages } = await readAndAdd(page, [textAsFile(PASTED_TEXT, text)]);
    isAccepted = messages.every(({ isAdvice, code }) => isAdvice || code?.parts);
  });
  return isAccepted;
}
