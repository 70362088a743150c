// Who has handed in one activity, by whatever route.
import type { ReportedActivity } from './activities';
import { isRedated } from './dates';
import { byName, distinct, type Person } from './people';
import type { ClassReport } from './report';

/** Whether an activity holds the result with an id, or is the set work with it. */
export function hasResult({ key, results }: ReportedActivity, id: string): boolean {
  return key === id || [...results.values()].some(({ tries }) => tries.some(({ result }) => result.id === id));
}

/** The latest activity that was set for the class. It skips free practice, one pupil's edited link, and wrong dates. Of a week, it is the first task. */
function latestOf(activities: readonly ReportedActivity[]): ReportedActivity | undefined {
  const isDated = ({ results, work }: ReportedActivity): boolean =>
    results.size === 0 || Boolean(work?.week) || [...results.values()].some(({ best }) => !isRedated(best));
  const set = activities.filter(each => each.practice !== 'free' && each.differsFrom === undefined && isDated(each));
  const last = [...(set.length > 0 ? set : activities)].sort((a, b) => a.day - b.day).at(-1);
  const week = last?.work?.week;
  return week ? set.find(({ work }) => work?.week?.id === week.id) : last;
}

/**
 * The activity that the teacher picked, or else the latest. A key is the id of the first result, which changes when an
 * earlier one arrives, so all results are searched.
 */
export function selectedActivity({ activities }: ClassReport, picked: string | null): ReportedActivity | undefined {
  return (picked !== null && activities.find(activity => hasResult(activity, picked))) || latestOf(activities);
}

/** Whether an activity was set for a pupil. */
export function isSetFor(activity: ReportedActivity | undefined, { key }: Person): boolean {
  return activity?.setFor?.has(key) ?? true;
}

/** Who has no result in an activity that was set for them: of the class list, or without one of everyone who has any result. */
export function missingFrom({ roster, pupils }: ClassReport, activity: ReportedActivity | undefined): Person[] {
  const everyone = distinct(roster.listed.length > 0 ? roster.listed.map(({ pupil }) => pupil) : pupils);
  return everyone.filter(pupil => isSetFor(activity, pupil) && !activity?.results.has(pupil.key)).sort(byName);
}
