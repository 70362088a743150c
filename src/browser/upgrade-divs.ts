import { ELEMENT_SETTINGS } from '../engine/reports/element-settings';
import { attributesOf, checkAttributes } from './warnings';

const SELECTOR = 'div[data-math-element]';

function upgrade(div: HTMLElement): void {
  const tag = String(div.dataset.mathElement).trim().toLowerCase();
  const tags = Object.keys(ELEMENT_SETTINGS);
  if (!tags.includes(tag)) {
    div.textContent = `data-math-element must be one of: ${tags.join(', ')}`;
    return;
  }
  // The script of that element may come later, and will upgrade the div itself.
  if (!customElements.get(tag)) return;
  const element = document.createElement(tag);
  const known = attributesOf(tag);
  const given = div.getAttributeNames().flatMap(name => /^data-(.+)/.exec(name)?.[1] ?? []);
  checkAttributes(tag, given, 'data-');
  for (const attribute of [...known, 'id', 'lang']) {
    const plain = known.includes(attribute) ? null : div.getAttribute(attribute);
    const value = plain ?? div.getAttribute(`data-${attribute}`);
    if (value !== null) element.setAttribute(attribute, value);
  }
  div.replaceWith(element);
}

function upgradeAll(): void {
  // A div inside an editor is left alone, because the editor would save the element in its place.
  for (const div of document.querySelectorAll<HTMLElement>(SELECTOR)) if (!div.isContentEditable) upgrade(div);
}

/** Turns each `<div data-math-element>` into its element, now and whenever the page adds one. */
export function upgradeDivs(): void {
  const holdsDiv = (node: Node): boolean =>
    node instanceof Element && (node.matches(SELECTOR) || node.querySelector(SELECTOR) !== null);
  new MutationObserver(changes => {
    if (changes.some(change => [...change.addedNodes].some(holdsDiv))) upgradeAll();
  }).observe(document, { childList: true, subtree: true });
  upgradeAll();
}
