import type { Params } from '../../src/browser/query';
import { isStyleSheet } from '../shared/site-files';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that stays text in an element or a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, character => ENTITIES[character]);
}

/** An element's opening tag. */
export function openTag(name: string, attributes: Params = {}): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${written.join('')}>`;
}

/** An element around some markup. */
export function tag(name: string, attributes: Params = {}, markup: string = ''): string {
  return `${openTag(name, attributes)}${markup}</${name}>`;
}

/** The tag that loads a script or a style sheet. */
export function fileTag(address: string): string {
  return isStyleSheet(address)
    ? openTag('link', { rel: 'stylesheet', href: address })
    : tag('script', { src: address });
}

/** A style element. CSS reads `\/` as a slash, so nothing in it can close the element. */
export function styleTag(css: string): string {
  return tag('style', {}, css.replace(/<\/(?=style)/gi, '<\\/'));
}

/** A script element for one of the site's own bundles, where these marks occur only inside strings. */
export function scriptTag(code: string): string {
  return tag('script', {}, code.replace(/<(?=\/script|!--)/gi, '\\x3c'));
}

/** A comment. The text cannot end it early. */
export function commentTag(text: string): string {
  return `<!--\n${text.replace(/--(?=!?>)/g, '- -')}\n-->`;
}
