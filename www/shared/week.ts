// A week's work as pupils get it: what the class report puts into a link, and what the week page shows.
import type { Params } from '../../src/browser/query';
import type { TimeFactor } from '../../src/engine/settings/extra-time';
import type { Animal } from '../../src/storage/progress/animals';

/** How the questions are put to one pupil, in every task. */
export interface Support {
  readonly timeFactor: TimeFactor;
  readonly pictures: boolean;
  readonly speak: boolean;
}

/** One thing for a pupil to do. */
export interface Task {
  /** The id of the piece of work. Pupils who get different questions in it share the id. */
  readonly workId: string;
  /** The parameters of an activity as `play.html` takes them, without a name or a title. Null for daily practice. */
  readonly activity: Params | null;
}

/** One pupil's tile. */
export interface WeekPupil {
  /** Six lower-case letters and digits. It is the same every week, and says nothing about the pupil. */
  readonly id: string;
  /** Their place in the register, from 1. */
  readonly number: number;
  readonly animal: Animal;
  /** Only in the link for the class's own tablets. */
  readonly firstName?: string;
  readonly support: Support;
  readonly tasks: readonly Task[];
}

/** All that a week's link holds. A pupil's own card has a week with only that pupil. */
export interface Week {
  /** The pupils' language. */
  readonly lang: string;
  readonly pupils: readonly WeekPupil[];
}
