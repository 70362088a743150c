import { TAG_SETTINGS } from '../engine/reports/tag-settings';
import { DIV_SELECTOR, tagOfDiv, watchFor } from './page-tags';
import { attributesOf, checkAttributes } from './warnings';

function upgrade(div: HTMLElement): void {
  const tag = tagOfDiv(div);
  const tags = Object.keys(TAG_SETTINGS);
  if (!tags.includes(tag)) {
    div.textContent = `data-math-element must be one of: ${tags.join(', ')}`;
    return;
  }
  if (!customElements.get(tag)) {
    void customElements.whenDefined(tag).then(upgradeAll);
    return;
  }
  const element = document.createElement(tag);
  const known = attributesOf(tag);
  const given = div.getAttributeNames().flatMap(name => /^data-(.+)/.exec(name)?.[1] ?? []);
  checkAttributes(tag, given, 'data-');
  for (const attribute of [...known, 'id', 'lang']) {
    const plain = known.includes(attribute) ? null : div.getAttribute(attribute);
    const value = plain ?? div.getAttribute(`data-${attribute}`);
    if (value !== null) element.setAttribute(attribute, value);
  }
  element.append(...div.childNodes);
  for (const child of element.querySelectorAll<HTMLElement>(':scope > [data-slot]'))
    child.slot = `${child.dataset.slot}`;
  div.replaceWith(element);
}

/** Whether the parser may still add content to a div, which would then stay behind in it. */
function isOpen(node: Node | null): boolean {
  return document.readyState === 'loading' && (!node || (!node.nextSibling && isOpen(node.parentNode)));
}

function upgradeAll(): void {
  // A div inside an editor is left alone, because the editor would save the element in its place.
  for (const div of document.querySelectorAll<HTMLElement>(DIV_SELECTOR))
    if (!div.isContentEditable && !isOpen(div)) upgrade(div);
}

/** Turns each `<div data-math-element>` into its element, now and whenever the page adds one. */
export function upgradeDivs(): void {
  watchFor(DIV_SELECTOR, upgradeAll);
  document.addEventListener('DOMContentLoaded', upgradeAll);
}
