// What a grown-up can do with children's progress: save it, open it, erase it and restore it.
import { saveFile } from '../../../src/browser/save-file';
import { fileNamePiece } from '../../../src/engine/core/file-names';
import type { Child } from '../../../src/storage/progress/child';
import { ErasedChildren } from '../../../src/storage/progress/erased-children';
import { countAdded, importChild, exportChild } from '../../../src/storage/progress/join-child';
import {
  MAX_MEGABYTES,
  progressFileParts,
  readProgressFile,
  writeSavedChild,
  type SavedChild,
} from '../../../src/storage/progress/progress-file';
import { isoDay } from '../../../src/browser/days';
import type { PracticePage } from '../page/practice-page';
import type { ImportState } from '../page/state';
import { isolated, type PracticeKey } from '../page/translator';

/** A name is cut to this length, so that a number can be added within the limit. */
const MAX_NAME_STEM = 90;

/** A file of more bytes than this takes a moment on a tablet. */
const SLOW_BYTES = 2e6;

const EMPTY_IMPORT: Omit<ImportState, 'waiting'> = { names: [], added: { results: 0, answers: 0, erased: 0 } };

/** The children who can be restored. */
export const erased = new ErasedChildren();

/** Downloads the current child's progress as a file, or everyone's when no child is chosen. */
export async function saveProgress(page: PracticePage): Promise<void> {
  const { current, today } = page.state;
  const children = current ? [current.child] : page.state.children;
  const owner = children.length === 1 ? fileNamePiece(children[0].name) : '';
  const file = `${[owner, 'progress', isoDay(today)].filter(Boolean).join('-')}.json`;
  const parts: Blob[] = [];
  for (const child of children) parts.push(new Blob([writeSavedChild(await exportChild(page.store, child))]));
  saveFile(file, new Blob(progressFileParts(parts)), 'application/json');
  page.update({ message: [{ key: 'dailySaving', values: { file: isolated(file) } }] });
}

/** A file's text, or null when it cannot be read. Unlike `file.text()`, a `FileReader` follows UTF-16's byte order mark. */
function textOf(file: File): Promise<string | null> {
  const reader = new FileReader();
  return new Promise(resolve => {
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

/** Adds the children in a file to the device, or says what is wrong with it. */
export async function openFile(page: PracticePage, file: File): Promise<void> {
  const showMessage = (key: PracticeKey, isFault: boolean = true): void =>
    page.update({ message: [{ key, values: { file: isolated(file.name), n: MAX_MEGABYTES }, isFault }] });
  if (file.size > MAX_MEGABYTES * 1e6) return showMessage('dailyBigFile');
  if (file.size > SLOW_BYTES) showMessage('dailyOpening', false);
  const text = await textOf(file);
  if (text === null) return showMessage('dailyDamagedFile');
  const read = readProgressFile(text);
  if (read.ok) return importChildren(page, { ...EMPTY_IMPORT, waiting: read.value });
  const { code } = read.error;
  showMessage(code === 'newer' ? 'dailyNewerFile' : code === 'field' ? 'dailyDamagedFile' : 'dailyOtherFile');
}

/** Erases a child from the device. The list of names then offers to undo that. */
export async function erase(page: PracticePage, child: Child): Promise<void> {
  erased.add(await exportChild(page.store, child));
  page.store.eraseChild(child);
  await page.store.flush();
  page.show({ name: 'names' }, null);
}

/** Restores a child who was erased in this tab. */
export function undoErase(page: PracticePage, saved: SavedChild): Promise<void> {
  return importChildren(page, { ...EMPTY_IMPORT, waiting: [saved] }, true);
}

/** Handles the answer to the question about the first waiting child, then imports the rest. */
export async function answerImportQuestion(page: PracticePage, isYes: boolean): Promise<void> {
  const { screen } = page.state;
  if (screen.name !== 'same-child' && screen.name !== 'bring-back') return;
  const { opening } = screen;
  const [{ child }, ...waiting] = opening.waiting;
  page.update({ screen: { name: 'loading' } });
  if (screen.name === 'bring-back') return importChildren(page, isYes ? opening : { ...opening, waiting }, isYes);
  return importChildren(page, await importFirst(page, opening, isYes ? child.name : await unusedName(page, child)));
}

/** Adds children to the device. It stops to ask about one who was erased from it, or whose name someone else may have. */
async function importChildren(page: PracticePage, opening: ImportState, restoreFirst: boolean = false): Promise<void> {
  const { store } = page;
  if (opening.waiting.length === 0) return showImportSummary(page, opening);
  const { id, name } = opening.waiting[0].child;
  const same = [...store.children.values()].find(child => child.id === id);
  if (!same && !restoreFirst && store.erasedChildren.has(id)) return page.show({ name: 'bring-back', opening }, null);
  if (!same && store.progressOf(name).child) return page.show({ name: 'same-child', opening }, null);
  return importChildren(page, await importFirst(page, opening, same?.name ?? name));
}

async function importFirst({ store }: PracticePage, opening: ImportState, givenName: string): Promise<ImportState> {
  const [saved, ...waiting] = opening.waiting;
  const before = await store.fetch(givenName);
  const name = before.child?.name ?? givenName;
  // The file may be older than the copy that was erased in this tab, so both are imported.
  const copies = [saved, ...erased.list.filter(({ child }) => child.id === saved.child.id)];
  const after = copies.reduce((progress, copy) => importChild(store, progress, copy, name), before);
  await store.flush();
  erased.remove(saved.child.id);
  return { waiting, names: [...opening.names, name], added: countAdded(before, after, opening.added) };
}

function showImportSummary(page: PracticePage, { names, added }: ImportState): void {
  page.show({ name: 'names' }, null, [
    ...(names.length > 0
      ? [{ key: 'dailyOpened' as const, values: { names: page.state.i18n.list(names.map(isolated)) } }]
      : []),
    { key: 'dailyAdded', values: { results: added.results, answers: added.answers } },
    ...(added.erased > 0 ? [{ key: 'dailyRemoved' as const, values: { n: added.erased } }] : []),
  ]);
}

async function unusedName(page: PracticePage, { name }: Child): Promise<string> {
  for (let number = 2; ; number++) {
    const numbered = `${[...name].slice(0, MAX_NAME_STEM).join('')} ${number}`;
    if (!(await page.isKnown(numbered))) return numbered;
  }
}
