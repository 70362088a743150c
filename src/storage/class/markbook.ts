// A markbook only gains things, and any two copies of one can be joined in any order. So tabs,
// devices and class files never have to agree on which is the newer.
import type { ClassResult } from './class-result';
import { joinResults } from './join-results';

/** What is decided for a pupil by their id. */
export type PupilSetting = 'animal' | 'group' | 'time' | 'pictures' | 'speak';

type ResultDecision = 'move' | 'date' | 'remove' | 'work-of';

type DecisionKind =
  PupilSetting | ResultDecision | 'pupil' | 'name' | 'shared' | 'slow-after' | 'id' | 'group-name' | 'work' | 'paper';

/**
 * What the teacher can decide.
 *
 * - `class-name`.
 * - `list`: the class list as it was last typed, a name on each line. It gives the order and the spelling.
 * - `pupil:<name's key>:<tag>`: one addition to the class list, as the line's number from 0, a space and the name.
 * - `name:<sender>`: the pupil that a name stands for, after a merge or a change of name.
 * - `move:<result id>`: the pupil that one result belongs to. With an `at` of 0 the page decided it, to keep the result where it was.
 * - `shared:<origin>`: any text says that two pupils use one name on one device.
 * - `date:<result id>`: `own` to count a result on its own date, or `added` on the day that it was added.
 * - `remove:<result id>`: any text takes the result out of the report. With a work's id, it withdraws that work.
 * - `slow-after`: the seconds for a recalled fact, or `off`, in place of each result's own setting.
 * - `slow-after:<pupil's key>`: the same for one pupil, in place of the class's.
 * - `id:<pupil's id>`: the line of the class list that an id in a week's link stands for.
 * - `animal:`, `group:`, `time:`, `pictures:` and `speak:`, each with a pupil's id: their tile, group and settings.
 * - `group-name:<number>`.
 * - `work:<work's id>`: a piece of set work, as JSON.
 * - `work-of:<result id>`: the piece of work that the activity with this result belongs to.
 * - `paper:<work's id>:<pupil's id>`: a mark from paper, as `7/10`.
 * - `saved`: the markbook's fingerprint when it was last saved to a file.
 */
export type DecisionKey = 'class-name' | 'list' | 'saved' | 'slow-after' | `${DecisionKind}:${string}`;

/** One thing that the teacher decided. Of two with one key the later counts, and an empty value undoes it. */
export interface Decision {
  readonly key: DecisionKey;
  readonly value: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** Values for decisions. */
export type Correction = readonly (readonly [key: DecisionKey, value: string])[];

/** Some of what a markbook holds. */
export interface Entries {
  readonly results: readonly ClassResult[];
  readonly decisions: readonly Decision[];
}

/** All that is known of one class. */
export interface Markbook {
  readonly id: string;
  readonly results: ReadonlyMap<string, ClassResult>;
  readonly decisions: ReadonlyMap<string, Decision>;
}

/** A markbook with nothing in it. */
export function emptyMarkbook(id: string): Markbook {
  return { id, results: new Map(), decisions: new Map() };
}

/** All that a markbook holds. */
export function entriesOf({ results, decisions }: Markbook): Entries {
  return { results: [...results.values()], decisions: [...decisions.values()] };
}

/** What a markbook has that an earlier state of it lacks. */
export function entriesAddedSince(book: Markbook, earlier: Markbook): Entries {
  const { results, decisions } = entriesOf(book);
  return {
    results: results.filter(result => earlier.results.get(result.id) !== result),
    decisions: decisions.filter(decision => earlier.decisions.get(decision.key) !== decision),
  };
}

/** The decision that wins, of two with the same key. */
export function laterDecision(a: Decision, b: Decision): Decision {
  return b.at > a.at || (b.at === a.at && b.value > a.value) ? b : a;
}

function joined<T>(
  before: ReadonlyMap<string, T>,
  items: readonly T[],
  keyOf: (item: T) => string,
  later: (a: T, b: T) => T,
): ReadonlyMap<string, T> {
  let after: Map<string, T> | undefined;
  for (const item of items) {
    const known = (after ?? before).get(keyOf(item));
    const winner = known ? later(known, item) : item;
    if (winner !== known) (after ??= new Map(before)).set(keyOf(item), winner);
  }
  return after ?? before;
}

/** A markbook with more entries. It is the same markbook when they add nothing. */
export function withEntries(book: Markbook, entries: Partial<Entries>): Markbook {
  const results = joined(book.results, entries.results ?? [], ({ id }) => id, joinResults);
  const decisions = joined(book.decisions, entries.decisions ?? [], ({ key }) => key, laterDecision);
  return results === book.results && decisions === book.decisions ? book : { ...book, results, decisions };
}

/** The value of a decision, or an empty string if there is none. */
export function decisionValue({ decisions }: Markbook, key: DecisionKey): string {
  return decisions.get(key)?.value ?? '';
}

/** The decisions of one kind, by the rest of their key. Those that were undone are left out. */
export function decisionsOn({ decisions }: Markbook, kind: DecisionKind): Map<string, Decision> {
  const made = [...decisions.values()].filter(({ key, value }) => value && key.startsWith(`${kind}:`));
  return new Map(made.map(each => [each.key.slice(kind.length + 1), each]));
}

/** A new decision. It counts as later than the one before it, even if that was made by a clock that ran ahead. */
export function decision({ decisions }: Markbook, key: DecisionKey, value: string, now: number): Decision {
  return { key, value, at: Math.max(now, (decisions.get(key)?.at ?? 0) + 1) };
}
