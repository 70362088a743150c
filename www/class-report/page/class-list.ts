import { randomText } from '../../../src/browser/random-text';
import { counted } from '../../../src/locales/teacher/phrases';
import { classListOf, listEdit } from '../../../src/storage/class/class-list';
import { readClassList } from '../class-list/read-list';
import type { ClassPage } from './class-page';
import type { ClassState } from './state';

/** The class list, a name on each line. While the teacher edits it, this stays as it was when they began. */
export function classListText({ book, listBeforeEdit }: ClassState): string {
  return listBeforeEdit ?? classListOf(book).join('\n');
}

/** Takes a typed or pasted class list. A pupil whom another tab added meanwhile stays. */
export function setClassList(page: ClassPage, text: string): void {
  const [before, names] = [classListText(page.state), readClassList(text)];
  if (names.join('\n') === before) return page.update({ listBeforeEdit: null });
  page.decide(listEdit(page.state.book, before.split('\n').filter(Boolean), names, randomText(6)));
  const { length } = classListOf(page.state.book);
  page.update({ listBeforeEdit: null, news: `The class list has ${counted(length, 'name')}.` });
}
