// Names the parts of an element as a page's CSS can reach them.
import { declarationOf } from '../support/manifest';

/** A part that is on show. */
export interface ShownPart {
  readonly element: Element;
  /** Such as `math-quiz::part(feedback wrong)`. */
  readonly selector: string;
  readonly description: string;
  /** The selectors of the part in any state, and in each state that it can have. */
  readonly variants: readonly string[];
}

const hostOf = (element: Element): Element | undefined => (element.getRootNode() as ShadowRoot).host;

/** The element that an element is drawn inside. */
export const parentOf = (element: Element): Element | null =>
  element.assignedSlot ?? element.parentElement ?? hostOf(element) ?? null;

/** The names under which a nested element passes some parts on. */
function exported(host: Element, names: string[]): string[] {
  const pairs = (host.getAttribute('exportparts') ?? '').split(',').map(pair => pair.trim().split(/\s*:\s*/));
  return names.flatMap(name => pairs.filter(([inner]) => inner === name).map(pair => pair.at(-1)));
}

/** An element as a part, unless the page cannot reach it. */
export function shownPart(element: Element): ShownPart | undefined {
  let [names, host] = [[...element.part], hostOf(element)];
  for (; host && hostOf(host); host = hostOf(host)) names = exported(host, names);
  if (!host || names.length === 0) return undefined;
  const select = (list: string): string => `${host.localName}::part(${list})`;
  const documented = declarationOf(host.localName).cssParts.filter(({ name }) => name === names[0]);
  const states = new Set<string>(documented.flatMap(part => part.states));
  return {
    element,
    selector: select(names.join(' ')),
    description: documented[0]?.description ?? '',
    variants: [names[0], ...[...states].map(state => `${names[0]} ${state}`)].map(select),
  };
}

/** The part that an element is or lies in, and then the parts around that one. */
export function partsAround(element: Element | null): ShownPart[] {
  return element ? [shownPart(element) ?? [], partsAround(parentOf(element))].flat() : [];
}

/** The parts at a pointer, from the inside out. They include those that let presses through. */
export function partsAt(event: MouseEvent): ShownPart[] {
  const hit = event.composedPath()[0] as Element;
  const isUnder = (element: Element): boolean => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isInside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    return isInside && getComputedStyle(element).pointerEvents === 'none';
  };
  return partsAround([...hit.querySelectorAll('[part]')].filter(isUnder).at(-1) ?? hit);
}
