// What a grown-up can do with children's progress: save it, open it, erase it and bring it back.
import { saveFile } from '../../../src/browser/save-file';
import { fileNamePiece } from '../../../src/engine/core/file-names';
import type { Child } from '../../../src/storage/progress/child';
import { ErasedChildren } from '../../../src/storage/progress/erased-children';
import { addedBy, joinChild, savedChildOf } from '../../../src/storage/progress/join-child';
import {
  MOST_MEGABYTES,
  progressFileParts,
  readProgressFile,
  writeSavedChild,
  type SavedChild,
} from '../../../src/storage/progress/progress-file';
import { isoDay } from '../../shared/days';
import type { PracticePage } from '../page/practice-page';
import type { Opening } from '../page/state';
import { isolated, type PracticeKey } from '../page/words';
import { TOPICS } from '../path/topics';

/** Leaves room in a name of the greatest length for a number. */
const NAME_STEM = 90;

/** A file of more bytes than this takes a moment on a tablet. */
const SLOW_BYTES = 2e6;

const NOTHING_OPENED: Omit<Opening, 'waiting'> = { names: [], added: { results: 0, answers: 0, erased: 0 } };

/** The children who can be brought back. */
export const erased = new ErasedChildren();

/** Offers the holder's progress as a file, or everyone's when nobody holds the device. */
export async function saveProgress(page: PracticePage): Promise<void> {
  const { holder, today } = page.state;
  const children = holder ? [holder.child] : page.state.children;
  const owner = children.length === 1 ? fileNamePiece(children[0].name) : '';
  const file = `${[owner, 'progress', isoDay(today)].filter(Boolean).join('-')}.json`;
  const parts: Blob[] = [];
  for (const child of children) parts.push(new Blob([writeSavedChild(await savedChildOf(page.store, child))]));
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
  const say = (key: PracticeKey, isFault: boolean = true): void =>
    page.update({ message: [{ key, values: { file: isolated(file.name), n: MOST_MEGABYTES }, isFault }] });
  if (file.size > MOST_MEGABYTES * 1e6) return say('dailyBigFile');
  if (file.size > SLOW_BYTES) say('dailyOpening', false);
  const text = await textOf(file);
  if (text === null) return say('dailyDamagedFile');
  const read = readProgressFile(text);
  if (read.ok) return takeIn(page, { ...NOTHING_OPENED, waiting: read.value });
  const { code } = read.error;
  say(code === 'newer' ? 'dailyNewerFile' : code === 'field' ? 'dailyDamagedFile' : 'dailyOtherFile');
}

/** Erases a child from the device. The names then offer to undo that. */
export async function erase(page: PracticePage, child: Child): Promise<void> {
  erased.add(await savedChildOf(page.store, child));
  page.store.eraseChild(child);
  await page.store.flush();
  page.show({ name: 'names' }, null);
}

/** Brings back a child who was erased in this tab. */
export function undoErase(page: PracticePage, saved: SavedChild): Promise<void> {
  return takeIn(page, { ...NOTHING_OPENED, waiting: [saved] }, true);
}

/** Takes the answer about the first waiting child, and goes on with the rest. */
export async function answerAbout(page: PracticePage, isYes: boolean): Promise<void> {
  const { screen } = page.state;
  if (screen.name !== 'same-child' && screen.name !== 'bring-back') return;
  const { opening } = screen;
  const [{ child }, ...waiting] = opening.waiting;
  page.update({ screen: { name: 'loading' } });
  if (screen.name === 'bring-back') return takeIn(page, isYes ? opening : { ...opening, waiting }, isYes);
  return takeIn(page, await joinFirst(page, opening, isYes ? child.name : await freeName(page, child)));
}

/** Adds children to the device. It stops to ask about one who was erased from it, or whose name someone else may have. */
async function takeIn(page: PracticePage, opening: Opening, isFirstWanted: boolean = false): Promise<void> {
  const { store } = page;
  if (opening.waiting.length === 0) return report(page, opening);
  const { id, name } = opening.waiting[0].child;
  const same = [...store.children.values()].find(child => child.id === id);
  if (!same && !isFirstWanted && store.erasedChildren.has(id)) return page.show({ name: 'bring-back', opening }, null);
  if (!same && store.progressOf(name).child) return page.show({ name: 'same-child', opening }, null);
  return takeIn(page, await joinFirst(page, opening, same?.name ?? name));
}

/** The start that is earlier on the path. A child who knows more soon gets past it. */
function earlierStart(...starts: (string | null | undefined)[]): string | null {
  return TOPICS.find(({ id }) => starts.includes(id))?.id ?? starts.find(Boolean) ?? null;
}

async function joinFirst({ store }: PracticePage, opening: Opening, givenName: string): Promise<Opening> {
  const [saved, ...waiting] = opening.waiting;
  const before = await store.fetch(givenName);
  const name = before.child?.name ?? givenName;
  // An older file of an erased child is no reason to lose what came after it.
  const copies = [saved, ...erased.list.filter(({ child }) => child.id === saved.child.id)];
  const start = earlierStart(before.child?.start, ...copies.map(({ child }) => child.start));
  const after = copies.reduce((progress, copy) => joinChild(store, progress, copy, { name, start }), before);
  await store.flush();
  erased.remove(saved.child.id);
  return { waiting, names: [...opening.names, name], added: addedBy(before, after, opening.added) };
}

function report(page: PracticePage, { names, added }: Opening): void {
  page.show({ name: 'names' }, null, [
    ...(names.length > 0
      ? [{ key: 'dailyOpened' as const, values: { names: page.state.words.list(names.map(isolated)) } }]
      : []),
    { key: 'dailyAdded', values: { results: added.results, answers: added.answers } },
    ...(added.erased > 0 ? [{ key: 'dailyRemoved' as const, values: { n: added.erased } }] : []),
  ]);
}

async function freeName(page: PracticePage, { name }: Child): Promise<string> {
  for (let number = 2; ; number++) {
    const numbered = `${[...name].slice(0, NAME_STEM).join('')} ${number}`;
    if (!(await page.isKnown(numbered))) return numbered;
  }
}
