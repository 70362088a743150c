import type { Strings } from './en';
import type { enLms } from './en-lms';
import type { enPlay } from './en-play';
import type { Messages } from './message';

/** Every text of one language: the elements', the SCORM bridge's and the play page's. A missing key is a type error. */
export type Locale = Strings & Messages<typeof enLms> & Messages<typeof enPlay>;
