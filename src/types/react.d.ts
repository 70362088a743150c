/**
 * The elements' tags in React 19's JSX. Importing this module defines nothing.
 *
 * @packageDocumentation
 */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { MathElement, MathTag } from './index';
import type { MarkupProps } from './markup';

/** What an element takes in JSX: its properties, their attributes, and handlers such as `onmath-answer`. */
export type MathReactProps<Tag extends MathTag> = DetailedHTMLProps<
  HTMLAttributes<MathElement<Tag>>,
  MathElement<Tag>
> &
  MarkupProps<Tag>;

type Tags = { [Tag in MathTag]: MathReactProps<Tag> };

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to React's tags. */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
