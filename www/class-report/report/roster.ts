// Which pupil each result belongs to: by its name, the class list, LMS folders and the teacher's decisions.
import { groupBy } from '../../../src/engine/core/group-by';
import { nameWords, playerKey } from '../../../src/engine/core/names';
import { classListOf } from '../../../src/storage/class/class-list';
import type { ClassResult } from '../../../src/storage/class/class-result';
import { decided, type Markbook } from '../../../src/storage/class/markbook';
import { isShortFor, tidyName } from '../markbook/names';
import { cached } from './cached';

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

const keys = new Map<string, string>();

/** The person with a name. */
export function personNamed(name: string): Person {
  if (!keys.has(name)) keys.set(name, playerKey(name));
  return { key: keys.get(name) as string, name };
}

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

/** Each person once, in order. */
export function distinct<T extends Person>(people: readonly T[]): T[] {
  return [...groupBy(people, ({ key }) => key).values()].map(([first]) => first);
}

/** The only one of some people, if there is just one. */
function only(people: readonly Person[]): Person | undefined {
  return distinct(people).length === 1 ? people[0] : undefined;
}

/** Gives the people of a list who share a word with a name, so that no name is compared with all of a long list. */
function indexOf(people: readonly Person[]): (name: string) => Person[] {
  if (people.length === 0) return () => [];
  const pairs = people.flatMap(person => nameWords(person.name).map(word => ({ word, person })));
  const byWord = groupBy(pairs, ({ word }) => word);
  return name => nameWords(name).flatMap(word => byWord.get(word)?.map(({ person }) => person) ?? []);
}

/** For each sender's key, the fuller or listed name that it clearly stands for. */
function fullNames(senders: readonly Sender[], list: readonly Person[]): Map<string, Person> {
  const names = new Map(list.map(person => [person.key, person]));
  const accounts = senders.filter(({ isAccount }) => isAccount);
  const [listedLike, accountsLike] = [list, accounts].map(indexOf);
  const fits = (a: Person, b: Person): boolean => isShortFor(a.name, b.name) || isShortFor(b.name, a.name);
  for (const account of accounts.filter(({ key }) => !names.has(key))) {
    const listed = only(listedLike(account.name).filter(entry => fits(entry, account)));
    const isAlone = listed && only(accountsLike(listed.name).filter(other => fits(other, listed)));
    names.set(account.key, isAlone ? listed : account);
  }
  for (const { key, name } of senders.filter(sender => !names.has(sender.key) && !sender.key.startsWith('#'))) {
    const longer = [...listedLike(name), ...accountsLike(name)].filter(other => isShortFor(name, other.name));
    const full = only(longer.map(other => names.get(other.key) as Person));
    if (full) names.set(key, full);
  }
  return names;
}

/** Who is who in a markbook. */
export interface Roster {
  readonly pupilOf: (result: ClassResult) => Person;
  /** Each name of the class list, and the pupil that it stands for now. */
  readonly listed: readonly { readonly entry: Person; readonly pupil: Person }[];
}

/** Works out who is who, given the results that count, oldest first. */
export function rosterOf(book: Markbook, results: readonly ClassResult[]): Roster {
  const list = classListOf(book).map(personNamed);
  const all = results.map(senderOf);
  const senders = distinct([...all.filter(({ isAccount }) => isAccount), ...all]);
  const names = fullNames(senders, list);
  const chosenFor = ({ key }: Person): Person | null => {
    const name = decided(book, `name:${key}`);
    return name ? personNamed(name) : null;
  };
  const resolve = (person: Person): Person => {
    const full = names.get(person.key) ?? person;
    return chosenFor(person) ?? chosenFor(full) ?? full;
  };
  const pupils = new Map(senders.map(sender => [sender.key, resolve(sender)]));
  // Of several spellings of one pupil's name, the teacher's own is shown.
  const spellings = new Map(
    [...pupils.values(), ...list, ...senders.flatMap(sender => chosenFor(sender) ?? [])].map(person => [
      person.key,
      person,
    ]),
  );
  const spelt = (person: Person): Person => spellings.get(person.key) ?? person;
  const hasMoves = [...book.decisions.keys()].some(key => key.startsWith('move:'));
  return {
    pupilOf(result) {
      const moved = hasMoves && decided(book, `move:${result.id}`);
      return spelt(moved ? personNamed(moved) : (pupils.get(senderOf(result).key) as Person));
    },
    listed: list.map(entry => ({ entry, pupil: spelt(resolve(entry)) })),
  };
}
