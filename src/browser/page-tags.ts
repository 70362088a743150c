// Finds the kit's tags and divs on a page.

/** A div that stands for an element, for editors that delete unknown tags. Within a paragraph, it must be a span. */
export const DIV_SELECTOR = 'div[data-math-element],span[data-math-element]';

/** The tag that such a div names. */
export function tagOfDiv(div: HTMLElement): string {
  return String(div.dataset.mathElement).trim().toLowerCase();
}

/** Calls back now, and whenever the page adds an element that matches a selector. */
export function watchFor(selector: string, callback: () => void): void {
  const containsMatch = (node: Node): boolean =>
    node instanceof Element && (node.matches(selector) || node.querySelector(selector) !== null);
  new MutationObserver(changes => {
    if (changes.some(change => [...change.addedNodes].some(containsMatch))) callback();
  }).observe(document, { childList: true, subtree: true });
  callback();
}
