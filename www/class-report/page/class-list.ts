// The ways in which names reach the class list: typed, pasted or from a file.
import { msg, str } from '@lit/localize';
import { randomText } from '../../../src/browser/random-text';
import { plural } from '../../../src/locales/teacher/language';
import { classListOf, listEdit } from '../../../src/storage/class/class-list';
import { readListFile } from '../class-list/list-file';
import { namesIn, readListText, type ListReading } from '../class-list/read-list';
import { isolated } from '../markbook/names';
import type { InputFile } from '../reading/input-files';
import { renameListed } from '../report/corrections';
import type { ClassPage } from './class-page';
import { LIST_AS_STORED, type ListSource } from './list-state';
import type { ClassState } from './state';

/** The class list, a name on each line. While the teacher edits it, this stays as it was when they began. */
export function classListText({ book, listBeforeEdit }: ClassState): string {
  return listBeforeEdit ?? classListOf(book).join('\n');
}

const displayedNames = ({ state }: ClassPage): string[] => classListText(state).split('\n').filter(Boolean);

function refuse(page: ClassPage, cause: string): void {
  page.update({ listFault: `${cause} ${msg('The class list is unchanged.')}` });
}

/** Records an edit of the list. A pupil with a tile whose line gives way to one other may have a new name, or have left. */
function editList(page: ClassPage, before: readonly string[], names: readonly string[]): void {
  const { book, report } = page.state;
  page.decide(listEdit(book, before, names, randomText(6)));
  const { register } = page.state.report;
  const gone = report.register.filter(
    ({ id, ids }) => ids.length > 0 && !register.some(pupil => pupil.ids.includes(id)),
  );
  const added = register.filter(
    ({ key, ids }) => ids.length === 0 && !report.register.some(pupil => pupil.key === key),
  );
  if (gone.length !== 1 || added.length !== 1) return;
  const [oldName, newName] = [gone, added].map(([{ name }]) => isolated(name));
  const question = msg(str`Is “${newName}” a new name for “${oldName}”? If this is a new pupil, press “Cancel”.`);
  page.ask(question, msg('Same pupil'), () =>
    page.decide(renameListed(page.state.book, page.state.report, gone[0], added[0])),
  );
}

/** Puts a source's names in place of those `before`. A pupil whom another tab added meanwhile stays. */
function useSource(page: ClassPage, source: ListSource, before: readonly string[]): void {
  const names = namesIn(source.reading);
  if (names.length === 0 && source.reading.rows.length > 0) {
    page.update({ listSource: { ...source, names: before } });
    return refuse(page, msg('That gives no names.'));
  }
  if (names.join('\n') !== before.join('\n')) editList(page, before, names);
  const list = classListOf(page.state.book);
  const statusText = plural(msg('The class list has {count, plural, one {# name} other {# names}}.'), {
    count: list.length,
  });
  page.update({ ...LIST_AS_STORED, listSource: { ...source, names }, statusText });
  // Lit skips a value that has not changed, so a pasted register with the same names would stay in the box.
  Object.assign(document.getElementById('class-list') as HTMLElement, { value: list.join('\n'), scrollTop: 0 });
}

/** Sets the class list from typed or pasted text, using the first guess at where its names are. */
export function setClassList(page: ClassPage, text: string): void {
  if (text === classListText(page.state)) return page.update({ listBeforeEdit: null, listFault: '' });
  const before = displayedNames(page);
  const reading = readListText(text, before);
  if (typeof reading === 'string') refuse(page, reading);
  else useSource(page, { reading }, before);
}

/** Reads the last list again, with other columns or rows. */
export function changeReading(page: ClassPage, change: Partial<ListReading>): void {
  const source = page.state.listSource;
  if (source) useSource(page, { ...source, reading: { ...source.reading, ...change }, isChanged: true }, source.names);
}

/** Takes the names from another sheet of the last file. */
export function changeSheet(page: ClassPage, sheet: number): void {
  const source = page.state.listSource;
  if (source?.file) useSource(page, { file: source.file, sheet, reading: source.file.sheets[sheet] }, source.names);
}

async function useFile(page: ClassPage, given: InputFile, before: readonly string[], encoding?: string): Promise<void> {
  const file = await readListFile(given, encoding);
  if (typeof file === 'string') refuse(page, `${isolated(given.name)}: ${file}`);
  else useSource(page, { file, sheet: 0, reading: file.sheets[0] }, before);
}

/** Takes a file's names in place of the class list. */
export function openListFile(page: ClassPage, files: InputFile[] | Promise<InputFile[]>): Promise<void> {
  return page.enqueue(async () => {
    const [given, ...more] = await files;
    if (!given || more.length > 0)
      return refuse(page, msg('A class list is one file. Results go under “Drop files here”.'));
    await useFile(page, given, displayedNames(page));
  });
}

/** Reads the last file again, in another encoding. */
export function changeEncoding(page: ClassPage, encoding: string): Promise<void> {
  return page.enqueue(() => {
    const source = page.state.listSource;
    return source?.file && useFile(page, source.file.given, source.names, encoding);
  });
}
