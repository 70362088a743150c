import { keyed } from 'lit/directives/keyed.js';
import { render } from 'lit/html.js';

/** A page's state, and the way to change it. */
export interface Page<State> {
  readonly state: State;
  /** Changes some fields of the state, and draws the page again before it returns. */
  readonly update: (change?: Partial<State>) => void;
}

/** Draws a Lit template into a container, after what it already holds: now, and after each change of state. */
export function showPage<State>(
  container: HTMLElement,
  state: State,
  template: (page: Page<State>) => unknown,
): Page<State> {
  const page = {
    state,
    update(change?: Partial<State>): void {
      page.state = { ...page.state, ...change };
      render(template(page), container);
    },
  };
  page.update();
  return page;
}

/**
 * Text that changes while it is on screen. Lit would write into the old text node, which a browser's
 * page translator has replaced by then. This makes a new node for each new text.
 */
export function liveText(text: string | null | undefined): unknown {
  return keyed(text, text);
}
