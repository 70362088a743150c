import { groupBy } from '../../../src/engine/core/group-by';
import { playerKey } from '../../../src/engine/core/names';
import type { ClassResult } from '../../../src/storage/class/class-result';
import { tidyName } from '../markbook/names';
import { cached, cachedByText } from '../markbook/cached';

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

/** The name on a result: the LMS's, else the one typed, else its file's. */
export const senderOf = cached((result: ClassResult): Sender => {
  const played = result.kind === 'played' ? result : null;
  const person = personNamed(tidyName(result.account ?? played?.head.player ?? ''));
  if (person.key) return { ...person, isAccount: result.account !== undefined };
  return {
    key: `#${played?.file?.key ?? result.id}`,
    name: `No name (${played?.file?.name ?? 'unknown file'})`,
    isAccount: false,
  };
});

/** Whether someone is called after their file, because their result has no name. */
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

const names = new Intl.Collator('en', { numeric: true });

/** Orders people by name. */
export function byName(a: Person, b: Person): number {
  return names.compare(a.name, b.name);
}
