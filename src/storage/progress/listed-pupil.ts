// A pupil from a teacher's class list. Progress is stored by name, so their stored name is made from their id, which
// never changes. People see their `label` instead.
import type { Child } from './child';

const PREFIX = 'pupil:';

/** The name under which a listed pupil's progress is stored. */
export function storedNameOf(pupilId: string): string {
  return PREFIX + pupilId;
}

/** The id in such a name. Undefined for a name that somebody typed. */
export function pupilIdIn(name: string = ''): string | undefined {
  return name.startsWith(PREFIX) ? name.slice(PREFIX.length) : undefined;
}

/** What a child is called on screen, in files' names and in the records that they hand in. */
export function shownName({ name, label }: Pick<Child, 'name' | 'label'>): string {
  return label ?? (pupilIdIn(name) ? '#' : name);
}
