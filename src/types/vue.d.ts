/**
 * The elements' tags in Vue 3's templates. Importing this module defines nothing.
 *
 * @packageDocumentation
 */
import type { HTMLAttributes, PublicProps } from 'vue';
import type { MathElement, MathEvents, MathProps, MathTag } from './index';

type Joined<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<Joined<Rest>>}` : Name & string;

// Vue checks `@math-answer` as a property named `onMathAnswer`.
type Handlers<Events> = { [Type in keyof Events as Joined<`on-${Type & string}`>]?: (event: Events[Type]) => void };

/** What an element takes in a template: its properties, and handlers such as `@math-answer`. */
export type MathVueProps<Tag extends MathTag> = HTMLAttributes &
  PublicProps &
  MathProps<Tag> &
  Handlers<MathEvents<Tag>>;

type Tags = {
  [Tag in MathTag]: new () => MathElement<Tag> & {
    /** For Vue's type checker only. The element has no such property. */
    $props: MathVueProps<Tag>;
  };
};

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to Vue's tags. */
declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
