// Which pupil each result belongs to: by its name, the class list, LMS accounts and the teacher's decisions.
import { groupBy } from '../../../src/engine/core/group-by';
import { classListOf, timesAdded } from '../../../src/storage/class/class-list';
import type { ClassResult } from '../../../src/storage/class/class-result';
import { decisionsOn, type Decision, type DecisionKey, type Markbook } from '../../../src/storage/class/markbook';
import { NameIndex } from './name-fit';
import { matchNames, type KnownName, type NameMatch } from './name-matches';
import { byName, distinct, originOf, personNamed, pupilIdOf, senderOf, type Person, type Sender } from './people';

/** Whose a result is, and how that is known. */
export type Attribution =
  | {
      /**
       * `move`: decided for this result. `id`: it has a listed pupil's id.
       * `origin`: decided for another from the same name and device. `merge`: decided
       * for its name. `full name` and `fit`: one known pupil has the name, or fits it. `stranger`: none does.
       */
      readonly basis: 'move' | 'id' | 'origin' | 'merge' | 'full name' | 'fit' | 'stranger';
      readonly pupil: Person;
      /** The line of the class list, or the LMS account, that its name matched. */
      readonly entry?: Person;
    }
  | {
      /** The teacher is asked. `shared` says that two pupils have used this name on this device. */
      readonly basis: 'unsure' | 'shared';
      readonly pupil: null;
      readonly choices: readonly Person[];
    };

/** Who is who in a markbook. */
export interface Roster {
  readonly attributionOf: (result: ClassResult) => Attribution;
  /** Each name of the class list, and the pupil that it stands for now. */
  readonly listed: readonly { readonly entry: Person; readonly pupil: Person }[];
  /** The pupil that each id of this class stands for now. */
  readonly ids: ReadonlyMap<string, { readonly entry: Person; readonly pupil: Person }>;
  /** Whether there is a class list, and a pupil is not on it. */
  readonly isUnlisted: (pupil: Person) => boolean;
}

/** The class list's pupils, under the names that the teacher has given them. */
class Register {
  readonly entries: readonly Person[];
  readonly names: readonly KnownName[];
  private readonly index: NameIndex<KnownName>;
  private readonly pupils: Map<string, Person>;
  private readonly times: Map<string, number>;

  constructor(private readonly book: Markbook) {
    this.entries = classListOf(book).map(personNamed);
    this.times = timesAdded(book);
    this.names = this.entries.flatMap(entry =>
      distinct([entry, this.pupilOf(entry)]).map(name => ({ ...name, entry })),
    );
    this.index = new NameIndex(this.names);
    this.pupils = new Map(this.entries.map(entry => [this.pupilOf(entry).key, this.pupilOf(entry)]));
  }

  /** A decision that has not been undone. */
  decided(key: DecisionKey): Decision | undefined {
    const decision = this.book.decisions.get(key);
    return decision?.value ? decision : undefined;
  }

  /** The pupil that a line of the list or an LMS account stands for, after any change of name. */
  pupilOf(entry: Person): Person {
    const name = this.decided(`name:${entry.key}`)?.value;
    return name ? personNamed(name) : entry;
  }

  /** The pupil whose id was given to a line of the list. That line may be gone, and its pupil merged with another. */
  ownerOf(entry: Person): Person {
    const merge = this.decided(`name:${entry.key}`);
    const named = merge ? this.namedIn(merge) : entry;
    return this.has(named) ? named : this.pupilOf(named);
  }

  has({ key }: Person): boolean {
    return this.pupils.has(key);
  }

  /** Whether a pupil came onto the list after a decision, so that the teacher could not have chosen them. */
  wasListedAfter({ key }: Person, { at }: Decision): boolean {
    return (this.times.get(key) ?? -1) >= at;
  }

  /** The pupil that a decision names. The list may have come since, or been pasted again in another form. */
  namedIn(decision: Decision): Person {
    const person = personNamed(decision.value);
    if (this.pupils.has(person.key)) return this.pupils.get(person.key) as Person;
    const later = this.index.fitting(person.name).filter(({ entry }) => this.wasListedAfter(entry, decision));
    const pupils = distinct(later.map(({ entry }) => this.pupilOf(entry)));
    return pupils.length === 1 ? pupils[0] : person;
  }
}

function attributeName(
  sender: Sender,
  { entries, isFullName, isContested }: NameMatch,
  register: Register,
): Attribution {
  const merge = register.decided(`name:${sender.key}`);
  // A merge says nothing about a namesake who was listed later.
  const open = merge ? entries.filter(entry => register.wasListedAfter(entry, merge)) : entries;
  const choices = distinct([
    ...(merge ? [register.namedIn(merge)] : []),
    ...open.map(entry => register.pupilOf(entry)),
  ]);
  if (choices.length === 0) return { basis: 'stranger', pupil: sender };
  if (choices.length > 1 || (isContested && !merge))
    return { basis: 'unsure', pupil: null, choices: choices.sort(byName) };
  return merge
    ? { basis: 'merge', pupil: choices[0] }
    : { basis: isFullName ? 'full name' : 'fit', pupil: choices[0], entry: entries[0] };
}

/** The names on some results. Those that were given to their pupil one by one are left out. */
export function namesUsedIn(roster: Roster, tries: readonly { readonly result: ClassResult }[]): Person[] {
  const named = tries.filter(({ result }) => !['move', 'id', 'origin'].includes(roster.attributionOf(result).basis));
  return distinct(named.map(({ result }) => senderOf(result)));
}

/** Works out who is who, given the results that count and those that were removed, oldest first. */
export function rosterOf(book: Markbook, results: readonly ClassResult[], removed: readonly ClassResult[]): Roster {
  const register = new Register(book);
  const givenIds = decisionsOn(book, 'id');
  const all = results.filter(result => !givenIds.has(pupilIdOf(result) ?? '')).map(senderOf);
  const senders = distinct([...all.filter(({ isAccount }) => isAccount), ...all]);
  const matches = matchNames(senders, register.names);
  const named = senders.map(sender => attributeName(sender, matches.get(sender.key) as NameMatch, register));

  const moves = new Map(
    [...decisionsOn(book, 'move')].map(([id, move]) => [
      id,
      { pupil: register.namedIn(move), isTeachers: move.at > 0 },
    ]),
  );
  const answered = groupBy(
    [...results, ...removed].filter(({ id }) => moves.get(id)?.isTeachers),
    originOf,
  );

  // Of several spellings of one pupil's name, the teacher's own is shown.
  const listed = register.entries.map(entry => ({ entry, pupil: register.pupilOf(entry) }));
  const merged = named.filter(({ basis }) => basis === 'merge');
  const spellings = new Map(
    [...moves.values(), ...named, ...merged, ...listed].flatMap(({ pupil }) =>
      pupil ? [[pupil.key, pupil] as const] : [],
    ),
  );
  const withDisplayName = (person: Person): Person => spellings.get(person.key) ?? person;
  const byKey = new Map(
    named.map((each, i) => [senders[i].key, each.pupil ? { ...each, pupil: withDisplayName(each.pupil) } : each]),
  );

  const ids = new Map(
    [...givenIds].map(([id, { value }]) => {
      const entry = personNamed(value);
      return [id, { entry, pupil: withDisplayName(register.ownerOf(entry)) }];
    }),
  );

  const attributionOf = (result: ClassResult): Attribution => {
    const move = moves.get(result.id);
    if (move) return { basis: 'move', pupil: withDisplayName(move.pupil) };
    const byId = ids.get(pupilIdOf(result) ?? '');
    if (byId) return { basis: 'id', ...byId };
    const sender = senderOf(result);
    const attribution = byKey.get(sender.key) ?? { basis: 'stranger', pupil: sender };
    const origin = attribution.pupil ? null : originOf(result);
    if (origin === null || attribution.pupil || register.decided(`shared:${origin}`)) return attribution;
    const owners = distinct((answered.get(origin) ?? []).flatMap(({ id }) => moves.get(id)?.pupil ?? []));
    if (owners.length === 1) return { basis: 'origin', pupil: withDisplayName(owners[0]) };
    return owners.length > 1 ? { ...attribution, basis: 'shared' } : attribution;
  };
  return {
    attributionOf,
    ids,
    listed: listed.map(({ entry, pupil }) => ({ entry, pupil: withDisplayName(pupil) })),
    isUnlisted: pupil => listed.length > 0 && !register.has(pupil),
  };
}
