import { msg, str } from '@lit/localize';
import type { DesignerCss } from '../../src/storage/builder/look-store';
import { decodeText } from '../shared/decode-text';

const MAX_BYTES = 2_000_000;

// A document with no window parses CSS without applying it or loading what it names.
function hasRules(css: string): boolean {
  const inert = document.implementation.createHTMLDocument();
  const style = inert.head.appendChild(Object.assign(inert.createElement('style'), { textContent: css }));
  return Boolean(style.sheet?.cssRules.length);
}

/** Reads a CSS file in any usual encoding. Throws an error whose message names the file and the cause. */
export async function readDesignerCss(file: File): Promise<{ designerFile: DesignerCss; isUnicode: boolean }> {
  if (file.size > MAX_BYTES) throw new Error(msg(str`“${file.name}” is over the limit of 2 MB.`));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(msg(str`“${file.name}” could not be read.`));
  });
  const { text, encoding } = await decodeText(new Uint8Array(bytes));
  const css = text
    .replace(/\r\n?/g, '\n')
    .trim()
    .replace(/^<style[^>]*>([^]*)<\/style>$/i, '$1')
    // Downloads are UTF-8, whatever the file was.
    .replace(/^@charset[^;]*;/i, '')
    .trim();
  if (/^<(?!!--)|^\{\\rtf|\0/.test(css) || !hasRules(css))
    throw new Error(msg(str`“${file.name}” holds no CSS rules.`));
  const code = css.replace(/\/\*[^]*?(\*\/|$)/g, '');
  const needsOtherFiles = /@import|url\((?!\s*["']?(data:|#))/i.test(code);
  return { designerFile: { name: file.name, css, needsOtherFiles }, isUnicode: encoding === null };
}
