// A browser's page translator replaces text nodes with its own. Stencil would go on writing
// to the old nodes, and the old question would stay on screen. So a changed text gets a new element.
import type { ChildNode, FunctionalComponent } from '@stencil/core';

interface Props {
  /** The texts that are English on a page in another language. Their elements are marked so. */
  readonly english: ReadonlySet<string>;
}

/** Gives every paragraph, and every other element that holds text, a key that changes with that text. */
export const FreshText: FunctionalComponent<Props> = ({ english }, content, { map }) => {
  const texts: string[] = [];
  const withKey = (node: ChildNode): ChildNode => {
    if (typeof node.vtext === 'string') {
      texts.push(node.vtext);
      return node;
    }
    const from = texts.length;
    let hasText = node.vtag === 'p';
    let { vattrs } = node;
    const vchildren = map(node.vchildren ?? [], child => {
      hasText ||= typeof child.vtext === 'string';
      if (english.has(child.vtext?.trim() as string)) vattrs = { ...vattrs, lang: 'en' };
      return withKey(child);
    });
    return { ...node, vattrs, vchildren, vkey: hasText ? [node.vkey, ...texts.slice(from)].join() : node.vkey };
  };
  return map(content, withKey);
};
