// What React and Svelte share: both take a property, an attribute or an event by its own name.
import type { Dashed } from './derive';
import type { MathEvents, MathProps, MathTag } from './index';

// Only attributes reach an element that is rendered on a server, or before it is defined.
type Attributes<Props> = { [Key in keyof Props as Exclude<Dashed<Key>, Key>]: Props[Key] };

// They listen to the name after "on" exactly as it is written.
type Handlers<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

/** An element's properties, their attributes, and handlers such as `onmath-answer`. */
export type MarkupProps<Tag extends MathTag> = MathProps<Tag> & Attributes<MathProps<Tag>> & Handlers<MathEvents<Tag>>;
