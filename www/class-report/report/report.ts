import { groupBy } from '../../../src/engine/core/group-by';
import { factId, type Fact } from '../../../src/engine/questions/facts';
import type { Markbook } from '../../../src/storage/class/markbook';
import { activitiesOf, type ReportedActivity } from './activities';
import { withForksApart } from './forks';
import { meanOf } from './progress';
import { byName, byNeed, pupilOf, type Pupil } from './pupils';
import { distinct, rosterOf, type Person, type Roster } from './roster';
import { isDrill, tryOf, type Try } from './tries';

/** A fact and the pupils who miss it or are slow at it. */
export interface Need {
  readonly fact: Fact;
  readonly pupils: readonly Pupil[];
}

/** Everything that the class report shows. */
export interface ClassReport {
  /** Those who need help first. */
  readonly pupils: readonly Pupil[];
  /** Those on the class list who have no result. */
  readonly absent: readonly Person[];
  /** Oldest first. */
  readonly activities: readonly ReportedActivity[];
  /** The facts that the most pupils need first. */
  readonly needs: readonly Need[];
  /** Every try that counts, oldest first. */
  readonly tries: readonly Try[];
  /** The tries that the teacher removed, oldest first. */
  readonly removed: readonly Try[];
  readonly roster: Roster;
}

function needsOf(pupils: readonly Pupil[]): Need[] {
  const pairs = pupils.flatMap(pupil => pupil.weakFacts.map(fact => ({ pupil, fact })));
  return [...groupBy(pairs, ({ fact }) => factId(fact)).values()]
    .map(group => ({ fact: group[0].fact, pupils: group.map(({ pupil }) => pupil) }))
    .sort((a, b) => b.pupils.length - a.pupils.length);
}

/** The mean of a pupil's best marks, or null when no activity has one. */
export function averageMarkOf({ activities }: ClassReport, { key }: Pupil): number | null {
  return meanOf(activities.map(({ results }) => results.get(key)?.best.mark).filter(mark => typeof mark === 'number'));
}

/** Who a result is expected from: the class list, or without one everyone who has a result. */
export function expectedPupils({ roster, pupils }: ClassReport): Person[] {
  return distinct(roster.listed.length > 0 ? roster.listed.map(({ pupil }) => pupil) : pupils).sort(byName);
}

/** A markbook's tries, oldest first, in the same order on every device. Starting from an earlier report's order makes the sort quick. */
function triesIn({ results }: Markbook, earlier: readonly Try[] = []): Try[] {
  const added = new Set(withForksApart([...results.values()]));
  const still = earlier.filter(({ result }) => added.delete(result));
  return [...still, ...[...added].map(tryOf)].sort(
    (a, b) => a.at - b.at || Number(a.result.id > b.result.id) - Number(a.result.id < b.result.id),
  );
}

/** Makes the report of a markbook. Pupils whose tries are those of an `earlier` report are not added up again. */
export function reportOf(book: Markbook, earlier?: ClassReport): ClassReport {
  const all = triesIn(book, earlier?.tries);
  const gone = new Set(
    [...book.decisions.values()]
      .filter(({ key, value }) => key.startsWith('remove:') && value)
      .map(({ key }) => key.slice('remove:'.length)),
  );
  const [tries, removed] = [false, true].map(isGone => all.filter(({ result }) => gone.has(result.id) === isGone));
  const roster = rosterOf(
    book,
    tries.map(({ result }) => result),
  );
  const owned = tries.map(tried => ({ tried, owner: roster.pupilOf(tried.result).key }));
  const known = new Map(earlier?.pupils.map(pupil => [pupil.key, pupil]));
  const pupils = [...groupBy(owned, ({ owner }) => owner)].map(([key, group]) => {
    const own = group.map(({ tried }) => tried);
    const person = roster.pupilOf(own[0].result);
    const before = known.get(key);
    const isSame =
      before?.name === person.name &&
      before.tries.length === own.length &&
      own.every((tried, i) => tried === before.tries[i]);
    return isSame ? before : pupilOf(person, own);
  });
  pupils.sort(byNeed);
  const present = new Set(pupils.map(({ key }) => key));
  const absent = distinct(roster.listed.map(({ pupil }) => pupil)).filter(({ key }) => !present.has(key));
  const activities = activitiesOf(owned.filter(({ tried }) => !isDrill(tried)));
  return {
    pupils,
    absent,
    activities,
    needs: needsOf(pupils),
    tries,
    removed,
    roster,
  };
}
