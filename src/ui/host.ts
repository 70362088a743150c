// Workarounds for what pages and frameworks do to an element.
import type { Size } from '../engine/settings/readers';

const isProp = (host: HTMLElement, name: string): boolean => Object.hasOwn(Object.getPrototypeOf(host), name);

/** The properties that were set before the upgrade. Call while constructing: attributes overwrite them next. */
export function earlyProps(host: HTMLElement): object {
  return Object.fromEntries(Object.entries(host).filter(([name]) => isProp(host, name)));
}

/** Makes removing an attribute clear its property too. Vue unsets a number by writing 0 and then doing that. */
export function clearPropsWithAttributes(host: HTMLElement): void {
  host.removeAttribute = name => {
    Element.prototype.removeAttribute.call(host, name);
    if (isProp(host, name)) Object.assign(host, { [name]: undefined });
  };
}

/** Writes the size where `box.css` reads it. */
export function applySize({ style }: HTMLElement, size: Size): void {
  const fixed = typeof size === 'object';
  style.setProperty('--_width', fixed ? `${size.width}px` : '100vw');
  style.setProperty('--_most', fixed ? `${size.width}px` : '100%');
  style.setProperty('--_height', fixed ? `${size.height}px` : size === 'fill' ? '100%' : 'auto');
  style.setProperty('--_least', size === 'fill' ? '0' : 'auto');
}

/** The style sheets made so far, by their text. A sheet works only in the document that made it. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/** Gives an element its component's styles, unless it has them. A move to another document drops them. */
export function adoptStyles({ shadowRoot, ownerDocument: page, constructor }: HTMLElement): void {
  const root = shadowRoot as ShadowRoot;
  if (root.adoptedStyleSheets?.length || root.querySelector('style')) return;
  const css = (constructor as unknown as { style: string }).style;
  try {
    const made = sheets.get(page) ?? {};
    if (!made[css]) (made[css] = new (page.defaultView as typeof window).CSSStyleSheet()).replaceSync(css);
    sheets.set(page, made);
    root.adoptedStyleSheets = [made[css]];
  } catch {
    // Safari before 16.4 cannot construct a sheet. A page with a strict policy can give its nonce in this tag.
    const nonce = page.querySelector<HTMLMetaElement>('meta[name=csp-nonce]')?.content;
    root.append(Object.assign(page.createElement('style'), { textContent: css, nonce }));
  }
}
