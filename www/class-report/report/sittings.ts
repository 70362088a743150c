// One link may be set again and again. A class's second sitting is a second activity, and a pupil's late or repeated try is not.
import { groupBy } from '../../../src/engine/core/group-by';
import type { Try } from './tries';

/** A try, and the key of its pupil. */
export interface OwnedTry {
  readonly tried: Try;
  readonly owner: string;
}

/** After this many days, a link has most likely been set again. */
export const ACTIVITY_DAYS = 7;

/** Over how many days the first pupils of a new week's homework are counted. */
const HOMEWORK_DAYS = 3;

/**
 * How many pupils must play again within a week for a new sitting: half of them, or in a large class six, if that is at
 * least a quarter.
 */
const enoughRepeats = (players: number): number => Math.max(2, players / 4, Math.min(players / 2, 6));

/** Splits the tries of one link, which are given oldest first, into its sittings. */
export function bySitting(tries: readonly OwnedTry[]): OwnedTry[][] {
  const days = groupBy(tries, ({ tried }) => tried.day);
  const pupilsOn = (day: number, count: number): string[] => [
    ...new Set(Array.from({ length: count }, (_, i) => days.get(day + i)?.map(({ owner }) => owner) ?? []).flat()),
  ];
  const startsAnother = (day: number, { first, players }: { first: number; players: Set<string> }): boolean => {
    const repeatsIn = (pupils: string[]): number => pupils.filter(owner => players.has(owner)).length;
    const repeats = repeatsIn(pupilsOn(day, 1));
    if (day - first < ACTIVITY_DAYS) return repeats >= enoughRepeats(players.size);
    const pupils = pupilsOn(day, HOMEWORK_DAYS);
    // Where one child alone plays a link, each week of it is an activity.
    return (
      repeats > 0 && pupils.length >= Math.min(2, players.size) && repeatsIn(pupils) >= Math.min(2, players.size / 2)
    );
  };
  const sittings: { first: number; players: Set<string>; tries: OwnedTry[] }[] = [];
  for (const [day, played] of days) {
    const last = sittings.at(-1);
    if (!last || startsAnother(day, last)) sittings.push({ first: day, players: new Set(), tries: [] });
    const sitting = sittings[sittings.length - 1];
    for (const each of played) {
      sitting.tries.push(each);
      sitting.players.add(each.owner);
    }
  }
  return sittings.map(sitting => sitting.tries);
}
