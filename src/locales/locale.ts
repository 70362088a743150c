import type { Strings } from './en';

/** Every text of one language. A missing key is a type error. */
export type Locale = Strings;
