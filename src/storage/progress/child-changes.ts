// Changes to a child's place and length of practice. Each has a time, so two copies join to the same child in any order.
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

/** Two copies of a child, under the first's id and name. A grown-up's later choice wins over any level that practice reached. */
export function joinChildren(a: Child, b: Child): Child {
  const joined = { ...a, start: a.start ?? b.start ?? null };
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
