// The personal worksheets take the place of the class on the page, so that no name goes into an address.
import { randomText } from '../../../src/browser/random-text';
import { teacherLanguage } from '../../../src/locales/teacher/language';
import { WorksheetFiles } from '../../shared/worksheet';
import type { ClassPage } from './class-page';
import type { SheetChoice } from './state';

let files: WorksheetFiles | undefined;

/** The element and its texts. They load when sheets are first shown, since most visits print none. */
export function sheetFiles(page: ClassPage): WorksheetFiles {
  return (files ??= new WorksheetFiles(() => page.update()));
}

/** The language that new work for pupils starts in: the teacher's. It is empty for English. */
export function pupilsLanguage(): string {
  return teacherLanguage() === 'en' ? '' : teacherLanguage();
}

/** Shows the sheets with other choices. */
export function chooseSheets(page: ClassPage, sheets: SheetChoice): void {
  history[history.state?.sheets ? 'replaceState' : 'pushState']({ sheets }, '');
  page.update({ sheets });
}

/** Shows a sheet for each pupil, in the teacher's own language at first, and opens the print dialog. */
export async function printSheets(page: ClassPage): Promise<void> {
  const lang = pupilsLanguage();
  chooseSheets(page, { lang, seed: randomText(3) });
  scrollTo(0, 0);
  document.getElementById('sheets-title')?.focus();
  await sheetFiles(page).load(lang);
  // The element draws itself a moment after it is defined.
  await new Promise(resolve => setTimeout(resolve));
  if (page.state.sheets && !sheetFiles(page).warning) print();
}

/** Goes back to the class, as the browser's Back button does. */
export function closeSheets(page: ClassPage): void {
  if (page.state.sheets === null) return;
  if (history.state?.sheets) history.back();
  page.update({ sheets: null });
  document.getElementById('print-sheets')?.focus();
}
