import { groupBy } from '../../../src/engine/core/group-by';
import type { Skill } from '../../../src/engine/reports/skills';
import { decisionsOn, type Markbook } from '../../../src/storage/class/markbook';
import { setWorkOf, type SetWork } from '../../../src/storage/class/set-work';
import { activitiesOf, type ReportedActivity } from './activities';
import { dated, triesWithSuspectDates } from './dates';
import { withForksApart } from './forks';
import { meanOf } from './levels';
import { groupNamesOf, registerOf, type GroupNames, type ListedPupil } from './listed-pupils';
import { paperResultsOf } from './paper-marks';
import { distinct, originOf, type Person } from './people';
import { byNeed, pupilOf, type Pupil } from './pupils';
import { rosterOf, type Roster } from './roster';
import { classSlowAfter, ownSlowAfter, type SlowAfter } from './slow';
import { isDrill, tryOf, type Try } from './tries';

/** A fact or a whole topic, and the pupils who miss it or are slow at it. */
export interface Need {
  readonly skill: Skill;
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
  /** Those that the most pupils need first. */
  readonly needs: readonly Need[];
  /** Every try that is not removed, oldest first. */
  readonly tries: readonly Try[];
  /** Those of them that count for nobody until the teacher says whose they are. */
  readonly waiting: readonly Try[];
  /** Those of them whose dates look wrong. */
  readonly misdated: readonly Try[];
  /** The tries that the teacher removed, oldest first. */
  readonly removed: readonly Try[];
  readonly roster: Roster;
  /** The pupils of the class list, in its order. */
  readonly register: readonly ListedPupil[];
  readonly groupNames: GroupNames;
  /** What the teacher has set, oldest first. */
  readonly work: readonly SetWork[];
  /** The teacher's limit for the class. */
  readonly slowAfter: SlowAfter;
}

function needsOf(pupils: readonly Pupil[]): Need[] {
  const pairs = pupils.flatMap(pupil => pupil.weaknesses.map(skill => ({ pupil, skill })));
  return [...groupBy(pairs, ({ skill }) => skill.id).values()]
    .map(group => ({ skill: group[0].skill, pupils: group.map(({ pupil }) => pupil) }))
    .sort((a, b) => b.pupils.length - a.pupils.length);
}

/** The mean of a pupil's marks, or null without any, and how many of them are of games that were cut short. */
export interface AverageMark {
  readonly mark: number | null;
  readonly cutShort: number;
}

/** A pupil's average mark. Free practice is left out. */
export function averageMarkOf({ activities }: ClassReport, { key }: Person): AverageMark {
  const results = activities
    .flatMap(({ results: all, practice }) => (practice !== 'free' && all.get(key)) || [])
    .filter(({ mark }) => mark !== null);
  return {
    mark: meanOf(results.map(({ mark }) => mark as number)),
    cutShort: results.filter(({ isCutShort }) => isCutShort).length,
  };
}

/** A markbook's tries, oldest first, in the same order on every device. Starting from an earlier report's order makes the sort quick. */
function triesIn(book: Markbook, work: readonly SetWork[], earlier: readonly Try[] = []): Try[] {
  const choices = decisionsOn(book, 'date');
  const added = new Set(
    [...withForksApart([...book.results.values()]), ...paperResultsOf(book, work)].map(result =>
      dated(tryOf(result), choices.get(result.id)?.value),
    ),
  );
  const still = earlier.filter(tried => added.delete(tried));
  return [...still, ...added].sort(
    (a, b) =>
      a.at - b.at || a.startedAt - b.startedAt || Number(a.result.id > b.result.id) - Number(a.result.id < b.result.id),
  );
}

/** Makes the report of a markbook. Pupils whose tries and limit are those of an `earlier` report are not added up again. */
export function reportOf(book: Markbook, earlier?: ClassReport): ClassReport {
  const work = setWorkOf(book);
  const all = triesIn(book, work, earlier?.tries);
  const gone = decisionsOn(book, 'remove');
  const [tries, removed] = [false, true].map(isGone => all.filter(({ result }) => gone.has(result.id) === isGone));
  const [counted, uncounted] = [tries, removed].map(some => some.map(({ result }) => result));
  const roster = rosterOf(book, counted, uncounted);
  const owned = tries.map(tried => {
    const { pupil } = roster.attributionOf(tried.result);
    return { tried, pupil, owner: pupil?.key ?? `? ${originOf(tried.result) ?? tried.result.id}` };
  });
  const known = new Map(earlier?.pupils.map(pupil => [pupil.key, pupil]));
  const slowAfter = classSlowAfter(book);
  const pupils = [...groupBy(owned, ({ owner }) => owner)].flatMap(([key, group]) => {
    const [own, person] = [group.map(({ tried }) => tried), group[0].pupil];
    if (!person) return [];
    const before = known.get(key);
    const limit = ownSlowAfter(book, roster, { key, tries: own }) ?? slowAfter;
    const isSame =
      before?.name === person.name &&
      before.slowAfter === limit &&
      before.tries.length === own.length &&
      own.every((tried, i) => tried === before.tries[i]);
    return isSame ? before : pupilOf(person, own, limit);
  });
  pupils.sort(byNeed);
  const present = new Set(pupils.map(({ key }) => key));
  const absent = distinct(roster.listed.map(({ pupil }) => pupil)).filter(({ key }) => !present.has(key));
  const groupNames = groupNamesOf(book);
  const activities = activitiesOf(
    owned.filter(({ tried }) => !isDrill(tried)),
    { book, roster, work, groupNames },
  );
  return {
    pupils,
    absent,
    activities,
    needs: needsOf(pupils),
    tries,
    waiting: owned.filter(({ pupil }) => !pupil).map(({ tried }) => tried),
    misdated: triesWithSuspectDates(book, tries, activities),
    removed,
    roster,
    register: registerOf(book, roster),
    work,
    groupNames,
    slowAfter,
  };
}
