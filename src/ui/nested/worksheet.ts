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
  // Older Firefox drops an element's class when it moves to another window: https://bugzil.la/1502814.
  const prototype: object = Object.getPrototypeOf(sheet);
  tab.document.body.append(Object.setPrototypeOf(tab.document.adoptNode(sheet), prototype));
  tab.requestAnimationFrame(() => tab.print());
  return true;
}
