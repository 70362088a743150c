// The part of Playwright's `Locator` that `test/support/screens.ts` uses, for a frame of this page.
import { fillField, pressKey } from '../support/focus';
import type { FramePage } from './frame-page';

type Pattern = string | RegExp;

/** Counted in tries and not in time, since a hidden tab's timers are slow. */
const TRIES = 600;
const RETRY_MS = 15;

const ROLES: Record<string, string> = {
  button: 'button',
  checkbox: '[type=checkbox]',
  combobox: 'select',
  dialog: 'dialog',
  heading: 'h1, h2, h3, h4',
  link: 'a[href]',
  radio: '[type=radio]',
  textbox: 'input, textarea',
};

/** Waits, so that the page can draw and take the designer's keys. */
export const pause = (ms: number = 0): Promise<void> => new Promise(resolve => setTimeout(resolve, ms));

/** The elements that match a selector, in `root` and in every shadow root under it. */
export function queryDeep(root: Element | Document | ShadowRoot, selector: string): Element[] {
  const roots = [root as Element, ...root.querySelectorAll('*')].flatMap(element => element.shadowRoot ?? []);
  return [...root.querySelectorAll(selector), ...roots.flatMap(inner => queryDeep(inner, selector))];
}

/** Whether an element is drawn. */
export function isShown(element: Element): boolean {
  const isSkipped = element.checkVisibility?.({ visibilityProperty: true }) === false;
  return !isSkipped && element.getClientRects().length > 0;
}

function matches(text: string, pattern: Pattern, exact?: boolean): boolean {
  const tidy = text.replace(/\s+/g, ' ').trim();
  if (typeof pattern !== 'string') return pattern.test(tidy);
  return exact ? tidy === pattern : tidy.toLowerCase().includes(pattern.toLowerCase());
}

function spokenText(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.textContent;
  const element = node as Element;
  if (element.ariaHidden === 'true') return '';
  const text = element.ariaLabel ?? [...element.childNodes].map(spokenText).join('');
  return getComputedStyle(element).display === 'inline' ? text : ` ${text} `;
}

function labelOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const ids = element.getAttribute('aria-labelledby')?.split(' ');
  const labels = ids?.flatMap(id => root.getElementById(id) ?? []) ?? (element as HTMLInputElement).labels ?? [];
  return element.ariaLabel ?? [...labels].map(spokenText).join(' ');
}

/** Finds elements afresh for each action, and waits for them. Its events are synthetic, and move no focus. */
export class Locator {
  constructor(
    private readonly owner: FramePage,
    private readonly label: string,
    private readonly find: () => Element[],
  ) {}

  private narrow(label: string, change: (found: Element[]) => Element[]): Locator {
    return new Locator(this.owner, `${this.label} ${label}`.trim(), () => change(this.find()));
  }

  private inside(selector: string, label: unknown, test: (element: Element) => boolean): Locator {
    return this.narrow(String(label), found => found.flatMap(each => queryDeep(each, selector)).filter(test));
  }

  private async until<T>(check: (found: Element[]) => T): Promise<T> {
    for (let tries = 0; tries < TRIES; tries++) {
      this.owner.signal.throwIfAborted();
      const result = check(this.find());
      if (result) return result;
      await pause(RETRY_MS);
    }
    throw new Error(`Waited in vain for ${this.label}.`);
  }

  private one = (): Promise<Element> => this.until(found => found[0]);

  private async act(action: (element: HTMLInputElement, view: typeof window) => unknown): Promise<void> {
    // The brand is not on the page yet, so it cannot hide what is to be pressed.
    const element = await this.until(found => found.find(each => isShown(each) && !each.matches(':disabled')));
    action(element as HTMLInputElement, this.owner.view);
    await pause();
  }

  locator = (selector: string, options = {}): Locator =>
    this.inside(selector.replace(/^\s*>/, ':scope >'), selector, () => true).filter(options);
  nth = (place: number): Locator => this.narrow(`(${place})`, found => [found.at(place)].filter(Boolean));
  first = (): Locator => this.nth(0);
  last = (): Locator => this.nth(-1);

  filter = ({ hasText, hasNotText }: { hasText?: Pattern; hasNotText?: Pattern }): Locator =>
    this.narrow('', found =>
      found.filter(
        ({ textContent }) =>
          (!hasText || matches(textContent, hasText)) && !(hasNotText && matches(textContent, hasNotText)),
      ),
    );

  getByText = (text: Pattern, { exact = false } = {}): Locator => {
    const holds = (element: Element): boolean => matches(element.textContent, text, exact);
    return this.inside(':not(style, script)', text, element => holds(element) && ![...element.children].some(holds));
  };

  getByLabel = (text: Pattern, { exact = false } = {}): Locator =>
    this.inside('input, textarea, select, [aria-label]', text, element => matches(labelOf(element), text, exact));

  getByRole = (role: string, { name = '' as Pattern, exact = false } = {}): Locator =>
    this.inside(
      [ROLES[role] ?? [], `[role=${role}]`].flat().join(),
      `${role} ${name}`,
      element => isShown(element) && matches(labelOf(element) || spokenText(element), name, exact),
    );

  count = async (): Promise<number> => this.find().length;
  isVisible = async (): Promise<boolean> => this.find().some(isShown);
  allTextContents = async (): Promise<string[]> => this.find().map(element => element.textContent);
  textContent = async (): Promise<string> => (await this.one()).textContent;
  innerText = async (): Promise<string> => ((await this.one()) as HTMLElement).innerText;
  innerHTML = async (): Promise<string> => (await this.one()).innerHTML;
  getAttribute = async (name: string): Promise<string | null> => (await this.one()).getAttribute(name);
  evaluate = async (code: unknown, value?: unknown): Promise<unknown> => this.owner.run(code, value, await this.one());
  evaluateAll = async (code: unknown, value?: unknown): Promise<unknown> => this.owner.run(code, value, this.find());

  waitFor = async ({ state = 'visible' } = {}): Promise<void> => {
    const isThere = (found: Element[]): boolean => (state.endsWith('tached') ? found.length > 0 : found.some(isShown));
    await this.until(found => isThere(found) === ['visible', 'attached'].includes(state));
  };

  /** The helpers use a locator's page only to click it, or to press a key first. */
  page = (): object => ({ mouse: { click: this.click }, keyboard: { press: this.first().press } });

  click = (): Promise<void> =>
    this.act((element, view) =>
      element.dispatchEvent(new view.MouseEvent('click', { bubbles: true, composed: true, cancelable: true })),
    );

  check = (): Promise<void> => this.act(element => element.checked || element.click());

  fill = (text: string): Promise<void> => this.act(field => fillField(field, text));
  press = (key: string): Promise<void> => this.act(element => pressKey(element, key));
}
