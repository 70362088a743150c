// What the teacher has set up for each pupil of the class list: their id, tile, group and settings.
import { msg, str } from '@lit/localize';
import { groupBy } from '../../../src/engine/core/group-by';
import { range } from '../../../src/engine/core/numbers';
import { randomAt } from '../../../src/engine/core/random';
import { TIME_FACTOR } from '../../../src/engine/settings/extra-time';
import {
  decisionsOn,
  decisionValue,
  laterDecision,
  type Correction,
  type Markbook,
  type PupilSetting,
} from '../../../src/storage/class/markbook';
import { ANIMALS, type Animal } from '../../../src/storage/progress/animals';
import type { Support } from '../../shared/week';
import type { Person } from './people';
import type { Roster } from './roster';

/** The most groups in a class. */
export const MAX_GROUPS = 8;

/** A pupil of the class list. */
export interface ListedPupil extends Person {
  /** Their place in the register, from 1. */
  readonly number: number;
  /** Their line of the class list. */
  readonly line: string;
  /** The id for their tile. */
  readonly id: string;
  /** Their stored ids, the oldest first. A pupil has none at first, and several after a merge or a join. */
  readonly ids: readonly string[];
  readonly animal: Animal;
  /** From 1. With 0 they are in none. */
  readonly group: number;
  readonly support: Support;
}

/** Two devices give a pupil the same id. The class's own id is in no link, so a name cannot be worked out from it. */
function newId(book: Markbook, { key }: Person): string {
  const random = randomAt(book.id, key);
  for (;;) {
    const id = random(36 ** 5, 36 ** 6 - 1).toString(36);
    if (!book.decisions.has(`id:${id}`)) return id;
  }
}

function settingOf({ decisions }: Markbook, ids: readonly string[], setting: PupilSetting): string {
  const made = ids.flatMap(id => decisions.get(`${setting}:${id}`) ?? []);
  return made.length > 0 ? made.reduce(laterDecision).value : '';
}

/** The pupils of the class list, in its order. */
export function registerOf(book: Markbook, roster: Roster): ListedPupil[] {
  const madeAt = (id: string): number => book.decisions.get(`animal:${id}`)?.at ?? 0;
  const oldestFirst = [...roster.ids.keys()].sort((a, b) => madeAt(a) - madeAt(b) || (a < b ? -1 : 1));
  const idsByPupil = groupBy(oldestFirst, id => roster.ids.get(id)?.pupil.key);
  const lines = [...groupBy(roster.listed, ({ pupil }) => pupil.key).values()].map(([first]) => first);
  const stored = lines.map(({ pupil }) =>
    ANIMALS.find(animal => animal === decisionValue(book, `animal:${idsByPupil.get(pupil.key)?.[0]}`)),
  );
  const owners = (animal: Animal): number => stored.filter(other => other === animal).length;
  return lines.map(({ entry, pupil }, place) => {
    const ids = idsByPupil.get(pupil.key) ?? [];
    const setting = (name: PupilSetting): string => settingOf(book, ids, name);
    return {
      ...pupil,
      number: place + 1,
      line: entry.name,
      id: ids[0] ?? newId(book, entry),
      ids,
      animal: (stored[place] ??= ANIMALS.reduce((a, b) => (owners(b) < owners(a) ? b : a))),
      group: range(1, MAX_GROUPS).find(group => `${group}` === setting('group')) ?? 0,
      support: {
        timeFactor: TIME_FACTOR.read(setting('time')) ?? 1,
        pictures: setting('pictures') !== '',
        speak: setting('speak') !== '',
      },
    };
  });
}

/** Stores the id and the animal of each pupil who has none yet. Any decision that uses an id needs this with it. */
export function storeIds(register: readonly ListedPupil[]): Correction {
  return register
    .filter(({ ids }) => ids.length === 0)
    .flatMap(({ id, line, animal }): Correction => [
      [`id:${id}`, line],
      [`animal:${id}`, animal],
    ]);
}

/** Changes one of a pupil's settings. Empty text is the default. */
export function setForPupil({ id, ids }: ListedPupil, setting: PupilSetting, value: string): Correction {
  return [...new Set([id, ...ids])].map(each => [`${setting}:${each}`, value]);
}

/** Orders groups by their numbers, with the pupils in none last. */
export function byGroup(a: number | null, b: number | null): number {
  return (a || MAX_GROUPS + 1) - (b || MAX_GROUPS + 1);
}

/** The pupils of each group that has any, by its number. Those in none come last, under 0. */
export function groupsIn(register: readonly ListedPupil[]): Map<number, ListedPupil[]> {
  const inOrder = [...register].sort((a, b) => byGroup(a.group, b.group));
  return groupBy(inOrder, ({ group }) => group);
}

/** What a group is called until the teacher names it. */
export function defaultGroupName(group: number): string {
  return group === 0 ? msg('Not in a group') : msg(str`Group ${group}`);
}

/** The names that the teacher has given groups, by their numbers. */
export type GroupNames = Readonly<Record<string, string | undefined>>;

/** A markbook's names for its groups. */
export function groupNamesOf(book: Markbook): GroupNames {
  return Object.fromEntries([...decisionsOn(book, 'group-name')].map(([group, { value }]) => [group, value]));
}

/** What a group is called, or with null the whole class. Pupils never see this. */
export function groupName(names: GroupNames, group: number | null): string {
  if (group === null) return msg('Whole class');
  return names[group] ?? defaultGroupName(group);
}
