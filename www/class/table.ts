import { el, type Child } from '../shared/dom';

/** A table that scrolls sideways by itself where it is too wide. The first cell of a row is its heading. */
export function table(label: string, header: readonly Child[], rows: readonly (readonly Child[])[]): HTMLElement {
  const body = el('tbody');
  for (const [first, ...rest] of rows) {
    body.append(el('tr', {}, el('th', { scope: 'row' }, first), ...rest.map(cell => el('td', {}, cell))));
  }
  const head = el('thead', {}, el('tr', {}, ...header.map(cell => el('th', { scope: 'col' }, cell))));
  return el('div', { class: 'scroll', role: 'group', tabindex: '0', 'aria-label': label }, el('table', {}, head, body));
}
