// The personal worksheets take the place of the class on the page, so that no name goes into an address.
import { randomText } from '../../../src/browser/random-text';
import { LANGUAGES } from '../../shared/site-files';
import type { ClassPage } from './class-page';
import type { SheetChoice } from './state';

/** Shows the sheets with other choices. */
export function chooseSheets(page: ClassPage, sheets: SheetChoice): void {
  history[history.state?.sheets ? 'replaceState' : 'pushState']({ sheets }, '');
  page.update({ sheets });
}

/** Shows a sheet for each pupil, in the teacher's own language at first, and opens the print dialog. */
export function printSheets(page: ClassPage): void {
  const lang = LANGUAGES.find(known => known === navigator.language.split('-')[0]) ?? '';
  chooseSheets(page, { lang, seed: randomText(3) });
  scrollTo(0, 0);
  document.getElementById('sheets-title')?.focus();
  print();
}

/** Goes back to the class, as the browser's Back button does. */
export function closeSheets(page: ClassPage): void {
  if (page.state.sheets === null) return;
  if (history.state?.sheets) history.back();
  page.update({ sheets: null });
  document.getElementById('print-sheets')?.focus();
}
