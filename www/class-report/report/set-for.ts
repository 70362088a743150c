// Work that did not come from a week's link: who it was for, and which activities share its column.
import { randomAt } from '../../../src/engine/core/random';
import { decisionValue, type Correction, type Markbook } from '../../../src/storage/class/markbook';
import { setWork, type SetWork, type WorkPart } from '../../../src/storage/class/set-work';
import { triesOf, type ReportedActivity } from './activities';
import { storeIds } from './listed-pupils';
import type { ClassReport } from './report';
import { ACTIVITY_DAYS } from './sittings';
import { paperOf } from './tries';

/** The activities in a column: those that were joined in it, or else itself. */
export const sourcesOf = (activity: ReportedActivity): readonly ReportedActivity[] => activity.joined ?? [activity];

/** An activity's piece of work. One that has none yet gets the same id on every device. */
export function workOf(activity: ReportedActivity): SetWork {
  const { work, key } = activity;
  return work ?? { id: randomAt(key)(0, 0xffffffff).toString(16), at: triesOf(activity)[0].at, parts: [] };
}

/** The activities of the same week that could share a column with one. Marks from paper would not go with them. */
export function joinable({ activities }: ClassReport, activity: ReportedActivity): ReportedActivity[] {
  const isFree = (other: ReportedActivity): boolean =>
    !other.practice && !other.work?.week && !triesOf(other).some(({ result }) => paperOf(result));
  const isNear = (other: ReportedActivity): boolean => Math.abs(other.day - activity.day) < ACTIVITY_DAYS;
  return activities
    .filter(other => other !== activity && !activity.practice && isNear(other) && isFree(other))
    .flatMap(sourcesOf);
}

/** A piece of work's parts for some groups. A group that it was already for keeps the pupils that it had then. */
export function partsFor(
  groups: readonly number[],
  { register }: ClassReport,
  before: readonly WorkPart[],
): WorkPart[] {
  return groups.map(
    group =>
      before.find(part => part.group === group) ?? {
        group,
        pupils: register.filter(pupil => pupil.group === group).map(({ id }) => id),
      },
  );
}

/** Stores a piece of work with some activities in its column, and takes those in `apart` out of it. */
export function setColumn(
  { book, report }: { book: Markbook; report: ClassReport },
  work: SetWork,
  joined: readonly ReportedActivity[],
  apart: readonly ReportedActivity[] = [],
): Correction {
  const assign = (activities: readonly ReportedActivity[], id: string): Correction =>
    activities
      .flatMap(triesOf)
      .map(({ result }) => [`work-of:${result.id}`, id] as const)
      .filter(([key]) => decisionValue(book, key) !== id);
  const changed = setWork(work).filter(([key, value]) => decisionValue(book, key) !== value);
  return [...storeIds(report.register), ...changed, ...assign(joined, work.id), ...assign(apart, '')];
}
