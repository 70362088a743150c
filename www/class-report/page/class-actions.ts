// What a teacher can do with a whole class: name it, save it on the device or to a file, switch to another, and delete
// it.
import { msg, str } from '@lit/localize';
import { saveFile } from '../../../src/browser/save-file';
import { fileNamePiece } from '../../../src/engine/core/file-names';
import { playerKey } from '../../../src/engine/core/names';
import { plural } from '../../../src/locales/teacher/language';
import { fingerprintOf, hasWork } from '../../../src/storage/class/changes';
import { writeClassFile } from '../../../src/storage/class/class-file';
import type { SavedClass } from '../../../src/storage/class/class-store';
import { decisionValue, entriesOf } from '../../../src/storage/class/markbook';
import { dayOf, isoDay } from '../../../src/browser/days';
import { isolated, tidyName } from '../markbook/names';
import { newMarkbook } from '../markbook/open-class';
import { describeJoin } from '../reading/describe-join';
import { withLocalIds } from '../reading/intake';
import { INITIAL_VIEW, type ClassPage } from './class-page';
import type { ClassState } from './state';

/** The open class's name. It is empty until the teacher gives one. */
export function classNameOf({ book }: Pick<ClassState, 'book'>): string {
  return decisionValue(book, 'class-name');
}

function classWithSameName({ classes, book }: ClassState, name: string): SavedClass | undefined {
  return classes.find(saved => saved.id !== book.id && playerKey(saved.name) === playerKey(name));
}

/** Whether leaving the page would lose something. */
export function isAtRisk(page: ClassPage): boolean {
  return hasWork(page.state.book) && !page.openClass.isSynced;
}

/** Opens a saved class: the one with an id, else this tab's, else the one used last. */
export async function openSavedClass(page: ClassPage, id?: string): Promise<void> {
  await page.openClass.open(id);
  page.update({ ...INITIAL_VIEW, isOpening: false });
  if (page.state.isSaved)
    page.update({ isPersistent: (await navigator.storage?.persisted?.().catch(() => false)) ?? false });
}

/** Gives the class a name. For a saved class it asks first, since the teacher may have meant to start another. */
export function nameClass(page: ClassPage, typed: string): void {
  const [name, before] = [tidyName(typed), classNameOf(page.state)];
  const apply = (): void => page.decide([['class-name', name]]);
  page.update({ nameFault: '' });
  if (name === before) return;
  if (!page.state.isSaved) return apply();
  (document.getElementById('class-name') as HTMLInputElement).value = before;
  if (!name) page.update({ nameFault: msg('A kept class needs a name.') });
  else if (classWithSameName(page.state, name))
    page.update({ nameFault: msg(str`Another class is called “${isolated(name)}”.`) });
  else
    page.ask(
      msg(
        str`Rename “${isolated(before)}” to “${isolated(name)}”? Its results stay in it. To start another class, press “New class”.`,
      ),
      msg('Rename'),
      apply,
    );
}

function announceSaved(page: ClassPage, statusText: string): void {
  page.update({ statusText });
  document.getElementById('save-class')?.focus();
  // Firefox asks the teacher about this, and nothing may wait for the answer.
  navigator.storage?.persist?.().then(
    isPersistent => page.update({ isPersistent }),
    () => undefined,
  );
}

/** Opens a saved class, and adds to it what was on screen. If it will not open, that stays on screen. */
async function addToSavedClass(page: ClassPage, id: string): Promise<void> {
  const { results, decisions } = entriesOf(page.state.book);
  const unassigned = { results, decisions: decisions.filter(({ key }) => key !== 'class-name' && key !== 'saved') };
  await page.openClass.open(id);
  const before = page.state.book;
  if (before.id !== id) return;
  page.openClass.add(withLocalIds(before, unassigned));
  const statusText = describeJoin('page', before, page.state.book);
  await page.openClass.synchronise();
  announceSaved(page, statusText);
}

/** Saves the class on the device, under the name that was typed. */
export async function saveClass(page: ClassPage, typed: string): Promise<void> {
  if (page.state.isSaved) return;
  nameClass(page, typed);
  const name = classNameOf(page.state);
  if (!name) {
    page.update({ nameFault: msg('Give the class a name first.') });
    return document.getElementById('class-name')?.focus();
  }
  await page.openClass.synchronise();
  const other = classWithSameName(page.state, name);
  if (!other) {
    await page.openClass.save();
    return page.state.isSaved ? announceSaved(page, msg('The class is kept on this device.')) : undefined;
  }
  page.ask(
    msg(
      str`This device already keeps a class called “${isolated(other.name)}”. Add these results to it? For another class, choose another name.`,
    ),
    msg('Add to it', { desc: 'Button: add the results to the class that is kept already.' }),
    () => page.enqueue(() => addToSavedClass(page, other.id)),
  );
}

/** Tries the device's storage again after a fault. */
export async function retry(page: ClassPage): Promise<void> {
  const { fault } = page.state;
  page.update({ statusText: msg('Trying again…') });
  await page.openClass.synchronise();
  page.update({ statusText: page.state.fault === fault ? msg('It still does not work.') : '' });
}

/** Saves all of the class to one file. */
export async function saveClassFile(page: ClassPage): Promise<void> {
  await page.openClass.syncUnlessFailing();
  page.decide([['saved', fingerprintOf(page.state.book)]]);
  const unnamed = fileNamePiece(
    msg('class', { id: 'unnamed-class-file', desc: 'Starts the file name of a school class that has no name.' }),
  );
  const file = `${fileNamePiece(classNameOf(page.state)) || unnamed}-${isoDay(dayOf(Date.now()))}.class.json`;
  saveFile(file, writeClassFile(page.state.book), 'application/json');
  page.update({
    statusText: msg(str`Look for ${isolated(file)} in your downloads.`, { desc: 'The placeholder is a file’s name.' }),
  });
}

async function showEmptyClass(page: ClassPage, empty: () => Promise<void>, statusText: string): Promise<void> {
  await empty();
  page.update({ ...INITIAL_VIEW, statusText });
  document.getElementById('class-name')?.focus();
}

/** Changes to a saved class, or to a new one with null. It asks first if that would lose anything. */
export async function changeClass(page: ClassPage, id: string | null): Promise<void> {
  const change = (): Promise<void> =>
    id ? openSavedClass(page, id) : showEmptyClass(page, () => page.openClass.replace(newMarkbook()), '');
  await page.openClass.syncUnlessFailing();
  if (!isAtRisk(page)) return change();
  page.ask(
    msg('The results on show are not kept on this device. Leave them, and change class?'),
    msg('Leave them', { desc: 'Button: abandon the results, and change class.' }),
    () => page.enqueue(change),
  );
}

/** Asks, then empties a class that is not saved. */
export function clearClass(page: ClassPage): void {
  const text = plural(
    msg(
      '{count, plural, one {Clear # result from this page?} other {Clear # results from this page?}} They are not kept on this device.',
    ),
    { count: page.state.book.results.size },
  );
  page.ask(text, msg('Clear'), () =>
    page.enqueue(() =>
      showEmptyClass(page, () => page.openClass.replace(newMarkbook()), msg('The report is cleared.')),
    ),
  );
}

/** Asks, then erases the open class from the device. */
export function deleteOpenClass(page: ClassPage): void {
  const name = classNameOf(page.state);
  const text = plural(
    msg(
      'Delete “{name}” and its {count, plural, one {# result} other {# results}} from this device? Only a class file can bring it back.',
    ),
    { name: isolated(name), count: page.state.book.results.size },
  );
  const failed = (): void =>
    page.update({ statusText: msg('The browser would not delete the class. Reload the page, and try again.') });
  page.ask(text, msg('Delete'), () =>
    page.enqueue(() =>
      showEmptyClass(page, () => page.openClass.delete(), msg(str`“${isolated(name)}” is deleted.`)).catch(failed),
    ),
  );
}
