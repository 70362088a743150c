import { isText } from '../core/shape';
import type { Session } from '../games/names';

const MAX_TITLE_LENGTH = 200;

/** A record as it is handed in, with what only the page around an element knows. */
export type TitledSession = Session & {
  /** The title of its activity. */
  readonly title?: string;
  /** A random text that is the same for all that one name hands in from one device. */
  readonly sender?: string;
  /** For a daily practice that a teacher's link set: the ids of its topics, with commas between them. */
  readonly assignedTopics?: string;
  /** For a task from a week's link: the id of the listed pupil. */
  readonly pupilId?: string;
  /** For such a task: the id of the piece of work. */
  readonly workId?: string;
};

/** The title of a record's activity, if it has one. `readSession` does not validate this field. */
export function titleOf({ title }: TitledSession): string | undefined {
  return (isText(title) && [...title.trim()].slice(0, MAX_TITLE_LENGTH).join('')) || undefined;
}
