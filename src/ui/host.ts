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

/** Gives the styles back after a move to another document, which drops adopted sheets. */
export function restoreStyles(host: HTMLElement): void {
  const root = host.shadowRoot as ShadowRoot;
  if (!root.querySelector('.box') || root.adoptedStyleSheets?.length || root.querySelector('style')) return;
  const textContent = (host.constructor as { style?: string }).style;
  root.append(Object.assign(document.createElement('style'), { textContent }));
}
