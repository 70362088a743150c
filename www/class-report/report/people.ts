import { msg, str } from '@lit/localize';
import { groupBy } from '../../../src/engine/core/group-by';
import { playerKey } from '../../../src/engine/core/names';
import { teacherLanguage } from '../../../src/locales/teacher/language';
import type { ClassResult } from '../../../src/storage/class/class-result';
import { tidyName } from '../markbook/names';
import { cached, cachedByText } from '../markbook/cached';
import { shownName } from '../reading/stand-in-names';

/** A name, and the key that all its spellings share. */
export interface Person {
  readonly key: string;
  readonly name: string;
}

/** The name on a result. */
export interface Sender extends Person {
  /** Whether an LMS gave it. */
  readonly isAccount: boolean;
}

/** The person with a name. */
export const personNamed = cachedByText((name): Person => ({ key: playerKey(name), name }));

/** The id of a listed pupil that a result has, if it came from a week's link or from paper. */
export function pupilIdOf(result: ClassResult): string | undefined {
  return 'pupilId' in result ? result.pupilId : undefined;
}

/** The name on a result: the LMS's, else the one typed, else its file's. One from a tile is told apart by its id. */
export const senderOf = cached((result: ClassResult): Sender => {
  const played = result.kind === 'played' ? result : null;
  const person = personNamed(tidyName(result.account ?? played?.head.player ?? ''));
  if (played?.pupilId && !played.account)
    return { key: `#${played.pupilId}`, name: person.name || played.pupilId, isAccount: false };
  if (person.key) return { key: person.key, name: shownName(person.name), isAccount: result.account !== undefined };
  return {
    key: `#${played?.file?.key ?? result.id}`,
    name: played?.file ? msg(str`No name (${shownName(played.file.name)})`) : msg('No name (unknown file)'),
    isAccount: false,
  };
});

/** Whether someone has no name to match, and is called after their file or their tile. */
export function isNameless({ key }: Person): boolean {
  return key.startsWith('#');
}

/** What all the results of one LMS account, or of one name on one device, have in common. A version 1 code has nothing. */
export function originOf(result: ClassResult): string | null {
  const { key, isAccount } = senderOf(result);
  if (isAccount) return key;
  return result.kind === 'played' && result.sender ? `${key} ${result.sender}` : null;
}

/** Each person once, in order. */
export function distinct<T extends Person>(people: readonly T[]): T[] {
  return [...groupBy(people, ({ key }) => key).values()].map(([first]) => first);
}

const names = new Intl.Collator(teacherLanguage(), { numeric: true });

/** Orders people by name. */
export function byName(a: Person, b: Person): number {
  return names.compare(a.name, b.name);
}
