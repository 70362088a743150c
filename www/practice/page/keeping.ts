// What a grown-up can do with children's progress: save it, open it, erase it and bring it back.
import { decodeText } from '../../../src/browser/decode-text';
import { saveFile } from '../../../src/browser/save-file';
import { fileNamePiece } from '../../../src/engine/core/names';
import { isoDay } from '../../shared/days';
import type { Child } from '../progress/child';
import { MOST_MEGABYTES, readProgress, writeProgress, type Progress } from '../progress/progress-file';
import type { PracticePage } from './practice-page';
import type { PracticeKey } from './words';

/** Leaves room in a name of the greatest length for a number. */
const NAME_STEM = 90;

/** A name or a file's name, kept apart from the direction of the text around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Offers the holder's progress as a file, or everyone's when nobody holds the device. */
export function saveProgress(page: PracticePage): void {
  const { holder, today, screen } = page.state;
  if (screen.name === 'game') screen.run?.log();
  const children = holder ? [holder.child] : page.state.children;
  const owner = children.length === 1 ? fileNamePiece(children[0].name) : '';
  const file = `${[owner, 'progress', isoDay(today)].filter(Boolean).join('-')}.json`;
  saveFile(file, writeProgress(children.map(child => page.device.progressOf(child))), 'application/json');
  page.update({ message: { key: 'dailySaving', values: { file: isolated(file) } } });
}

/** Adds the children in a file to the device, or says what is wrong with it. */
export async function openFile(page: PracticePage, file: File): Promise<void> {
  const refuse = (key: PracticeKey): void =>
    page.update({ message: { key, values: { file: isolated(file.name), n: MOST_MEGABYTES }, isFault: true } });
  if (file.size > MOST_MEGABYTES * 1e6) return refuse('dailyBigFile');
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse('dailyDamagedFile');
  const read = readProgress(decodeText(new Uint8Array(bytes)));
  if (read.ok) return takeIn(page, read.value);
  const { code } = read.error;
  refuse(code === 'newer' ? 'dailyNewerFile' : code === 'field' ? 'dailyDamagedFile' : 'dailyOtherFile');
}

/** Adds children to the device, and stops to ask at one whose name someone else may have. Undoing an erasure does the same. */
export function takeIn(page: PracticePage, waiting: readonly Progress[], opened: readonly string[] = []): void {
  const { device, state } = page;
  const names = [...opened];
  for (const [place, progress] of waiting.entries()) {
    const { id, name } = progress.child;
    const same = state.children.find(child => child.id === id);
    if (!same && device.find(name))
      return page.show({ name: 'namesake', waiting: waiting.slice(place), opened: names }, null);
    names.push(join(page, progress, same?.name ?? (device.isReserved(name) ? freeName(page, progress.child) : name)));
  }
  page.show({ name: 'names' }, null, { key: 'dailyOpened', values: { names: state.words.list(names.map(isolated)) } });
}

/** Takes the answer to whether the first waiting child is the one who has that name here, and goes on with the rest. */
export function answerNamesake(page: PracticePage, isSame: boolean): void {
  const { screen } = page.state;
  if (screen.name !== 'namesake') return;
  const [first, ...rest] = screen.waiting;
  takeIn(page, rest, [...screen.opened, join(page, first, isSame ? first.child.name : freeName(page, first.child))]);
}

/** Erases a child from the device. The names then offer to undo that. */
export function erase(page: PracticePage, child: Child): void {
  page.erased.hold(page.device.progressOf(child));
  page.device.erase(child);
  page.show({ name: 'names' }, null);
}

function join({ device, erased }: PracticePage, progress: Progress, name: string): string {
  device.join(progress, name);
  // An older file of an erased child is no reason to lose what came after it.
  for (const held of erased.list().filter(({ child }) => child.id === progress.child.id)) {
    device.join(held, name);
    erased.release(held);
  }
  return name;
}

function freeName({ device }: PracticePage, { name }: Child): string {
  for (let number = 2; ; number++) {
    const numbered = `${[...name].slice(0, NAME_STEM).join('')} ${number}`;
    if (!device.knows(numbered) && !device.isReserved(numbered)) return numbered;
  }
}
