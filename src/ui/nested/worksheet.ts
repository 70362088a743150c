import '../../components/math-worksheet/math-worksheet';
import type { View } from '../frame/view';

/**
 * Prints a worksheet from a new tab, where none of the page around an element is in the way. Call it during a press.
 * It gives false when the browser blocks the tab.
 */
export function printWorksheet({ element, i18n }: View, settings: object, heading: string): boolean {
  const tab = open();
  if (!tab) return false;
  const sheet = Object.assign(document.createElement('math-worksheet'), settings);
  Object.assign(sheet, { heading, answerKey: true, strings: element.strings, lang: i18n.lang });
  tab.document.title = heading;
  tab.document.body.style.fontFamily = getComputedStyle(element.host).fontFamily;
  tab.document.body.append(sheet);
  tab.requestAnimationFrame(() => tab.print());
  return true;
}
