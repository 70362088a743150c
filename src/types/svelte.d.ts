/**
 * The elements' tags in Svelte 5's markup. Importing this module defines nothing.
 *
 * @packageDocumentation
 */
import type { HTMLAttributes } from 'svelte/elements';
import type { MathElement, MathTag } from './index';
import type { MarkupProps } from './markup';

/** What an element takes in markup: its properties, their attributes, and handlers such as `onmath-answer`. */
export type MathSvelteProps<Tag extends MathTag> = HTMLAttributes<MathElement<Tag>> & MarkupProps<Tag>;

type Tags = { [Tag in MathTag]: MathSvelteProps<Tag> };

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to Svelte's tags. */
declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
