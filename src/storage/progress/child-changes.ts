// Changes to a child. A garden only grows and every other change has a time, so copies join alike in any order.
import type { Garden } from '../../engine/practice/garden';
import type { Place } from '../../engine/practice/place';
import type { Child } from './child';

type Times = NonNullable<Child['changedAt']>;

const timesOf = ({ changedAt = [0, 0, 0] }: Child): Times => changedAt;

const placeOf = ({ year = null, level = null, isPinned = false }: Place): Place => ({ year, level, isPinned });

/** A change is later than the one that it replaces, whatever the clock says. */
function stamped(child: Child, index: number, date: number): Pick<Child, 'changedAt'> {
  const times: [number, number, number] = [...timesOf(child)];
  times[index] = Math.max(date, times[index] + 1);
  return { changedAt: times };
}

/** A child after a grown-up has set their year or moved them. `date` is in milliseconds from 1970. */
export function withPlaceSet(child: Child, place: Place, date: number): Child {
  return { ...child, ...placeOf(place), ...stamped(child, 0, date) };
}

/** A child after practice has changed their level. Without a change, it is the same object. */
export function withPlaceReached(child: Child, place: Place, date: number): Child {
  const isSame = JSON.stringify(placeOf(child)) === JSON.stringify(placeOf(place));
  return isSame ? child : { ...child, ...placeOf(place), ...stamped(child, 1, date) };
}

/** A child after a grown-up has chosen the length of their practice. */
export function withMinutes(child: Child, minutes: number | null, date: number): Child {
  return { ...child, minutes, ...stamped(child, 2, date) };
}

/** A child with an animal that they picked at `date`, or without a date one that they are given. */
export function withAnimal(child: Child, id: string, date?: number): Child {
  return { ...child, animal: [id, date !== undefined, Math.max(date ?? 0, (child.animal?.[2] ?? -1) + 1)] };
}

/** A child whose plants are at least as far as those of a garden. Without growth, it is the same object. */
export function withGarden(child: Child, garden: Garden = {}): Child {
  const own = new Map(Object.entries(child.garden ?? {}));
  const grown = Object.entries(garden).filter(([id, growth]) => growth > (own.get(id) ?? 0));
  return grown.length > 0 ? { ...child, garden: Object.fromEntries([...own, ...grown]) } : child;
}

/** An animal that was picked wins over one that was given, and then the later one. */
function laterAnimal(a: Child['animal'], b: Child['animal']): Child['animal'] {
  if (!a || !b) return a ?? b;
  return (Number(a[1]) - Number(b[1]) || a[2] - b[2] || Number(a[0] > b[0])) > 0 ? a : b;
}

/** Two copies of a child, under the first's id and name. A grown-up's later choice wins over any level that practice reached. */
export function joinChildren(a: Child, b: Child): Child {
  const animal = laterAnimal(a.animal, b.animal);
  const own = { ...(b.label && { label: b.label }), ...withGarden(a, b.garden) };
  const joined = { ...own, start: a.start ?? b.start ?? null, ...(animal && { animal }) };
  if (!a.changedAt && !b.changedAt) return joined;
  const [x, y] = [a, b].map(timesOf);
  // Equal times are settled by the values, so that every device agrees.
  const later = (lead: number, pick: (child: Child) => unknown): Child =>
    lead > 0 || (lead === 0 && JSON.stringify(pick(a)) > JSON.stringify(pick(b))) ? a : b;
  const [placed, timed] = [
    later(x[0] - y[0] || x[1] - y[1], placeOf),
    later(x[2] - y[2], ({ minutes = null }) => minutes),
  ];
  const [set, moved] = timesOf(placed);
  return { ...joined, ...placeOf(placed), minutes: timed.minutes ?? null, changedAt: [set, moved, timesOf(timed)[2]] };
}
