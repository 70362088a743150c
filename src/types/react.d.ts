/**
 * The elements' tags in React 19's JSX. Importing this module defines nothing.
 *
 * @packageDocumentation
 */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Dashed } from './derive';
import type { MathElement, MathEvents, MathProps, MathTag } from './index';

// Only attributes reach an element that is rendered on a server, or before it is defined.
type Attributes<Props> = { [Key in keyof Props as Exclude<Dashed<Key>, Key>]: Props[Key] };

// React listens to the name after "on" exactly as it is written.
type Handlers<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

/** What an element takes in JSX: its properties, their attributes, and handlers such as `onmath-answer`. */
export type MathReactProps<Tag extends MathTag> = DetailedHTMLProps<
  HTMLAttributes<MathElement<Tag>>,
  MathElement<Tag>
> &
  MathProps<Tag> &
  Attributes<MathProps<Tag>> &
  Handlers<MathEvents<Tag>>;

type Tags = { [Tag in MathTag]: MathReactProps<Tag> };

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to React's tags. */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
