// Who has handed in one activity, by whatever route.
import type { ReportedActivity } from './activities';
import { isRedated } from './dates';
import { byName, distinct, type Person } from './people';
import type { ClassReport } from './report';

/** Whether an activity holds the result with an id. */
export function hasResult({ results }: ReportedActivity, id: string): boolean {
  return [...results.values()].some(({ tries }) => tries.some(({ result }) => result.id === id));
}

/** The latest activity that was set for the class. It skips free practice, one pupil's edited link, and wrong dates. */
function latestOf(activities: readonly ReportedActivity[]): ReportedActivity | undefined {
  const isDated = ({ results }: ReportedActivity): boolean =>
    [...results.values()].some(({ best }) => !isRedated(best));
  const set = activities.filter(each => each.practice !== 'free' && each.differsFrom === undefined && isDated(each));
  return [...(set.length > 0 ? set : activities)].sort((a, b) => a.day - b.day).at(-1);
}

/**
 * The activity that the teacher picked, or else the latest. A key is the id of the first result, which changes when an
 * earlier one arrives, so all results are searched.
 */
export function selectedActivity({ activities }: ClassReport, picked: string | null): ReportedActivity | undefined {
  return (picked !== null && activities.find(activity => hasResult(activity, picked))) || latestOf(activities);
}

/** Who has no result in an activity: of the class list, or without one of everyone who has any result. */
export function missingFrom({ roster, pupils }: ClassReport, activity: ReportedActivity | undefined): Person[] {
  const expected = distinct(roster.listed.length > 0 ? roster.listed.map(({ pupil }) => pupil) : pupils);
  return expected.filter(({ key }) => !activity?.results.has(key)).sort(byName);
}
