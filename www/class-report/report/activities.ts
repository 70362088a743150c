import { groupBy } from '../../../src/engine/core/group-by';
import type { GameName, Session } from '../../../src/engine/games/lookup';
import type { TimeFactor } from '../../../src/engine/settings/shared';
import { enDaily } from '../../../src/locales/english/daily';
import { isOwnPractice } from '../../../src/storage/progress/practice-record';
import { cached } from './cached';
import type { Try } from './tries';
import { describeRules } from './wording';

/** A link that the same pupils play again after this many days is a new activity. */
export const ACTIVITY_DAYS = 7;

/** A try, and the key of its pupil. */
export interface OwnedTry {
  readonly tried: Try;
  readonly owner: string;
}

/** What one pupil did in one activity. */
export interface PupilResult {
  /** Oldest first. */
  readonly tries: readonly Try[];
  /** The try with the highest mark, which is the one that a gradebook keeps. */
  readonly best: Try;
}

/** The tries with the same title and settings, and the same seed where pupils share one, from about one week. */
export interface ReportedActivity {
  /** The id of its first result. */
  readonly key: string;
  /** From 1, oldest first. */
  readonly number: number;
  /** Null for an activity from Moodle. */
  readonly game: GameName | null;
  /** The teacher's title. */
  readonly title: string | null;
  /** The game and its rules, in words. */
  readonly settings: string;
  /** The seed, when more than one pupil played it. */
  readonly seed: string | null;
  readonly firstDay: number;
  readonly lastDay: number;
  /** By the key of the pupil. */
  readonly results: ReadonlyMap<string, PupilResult>;
  /** Where one pupil alone changed the settings, as by editing the link: the activity that the others played. */
  readonly differsFrom?: number;
}

interface Group {
  readonly tries: readonly OwnedTry[];
  readonly title: string | null;
  readonly seed: string | null;
}

const rulesInWords = cached(describeRules);

/** The choices of extra time, in any try. */
export function extraTimeOf({ tries }: PupilResult): TimeFactor[] {
  return [...new Set(tries.map(({ timeFactor }) => timeFactor))].filter(factor => factor !== 1);
}

/** Groups tries by title. A file from "Download results" has none, and takes that of the nearest try within a week. */
function byTitle(tries: readonly OwnedTry[]): Map<string | null, OwnedTry[]> {
  // Each child picks their own topics and language, and a column for each would bury the teacher's activities.
  if (isOwnPractice(tries[0].tried.head as Session)) return new Map([[enDaily.dailyTitle, [...tries]]]);
  const titles = new Map<number, string>();
  for (const { tried } of tries) if (tried.result.title) titles.set(tried.day, tried.result.title);
  const titleNear = (day: number): string | null => {
    for (let gap = 0; gap < ACTIVITY_DAYS && titles.size > 0; gap++) {
      const title = titles.get(day - gap) ?? titles.get(day + gap);
      if (title) return title;
    }
    return null;
  };
  return groupBy(tries, ({ tried }) => tried.result.title ?? titleNear(tried.day));
}

/** Splits the tries of a link that was set again and again. A latecomer's first try stays with the others'. */
function byWeek(tries: OwnedTry[]): OwnedTry[][] {
  if (tries[tries.length - 1].tried.day - tries[0].tried.day < ACTIVITY_DAYS) return [tries];
  const runs: OwnedTry[][] = [];
  let players = new Set<string>();
  for (const [day, played] of groupBy(tries, ({ tried }) => tried.day)) {
    const run = runs.at(-1);
    if (!run || (day - run[0].tried.day >= ACTIVITY_DAYS && played.some(({ owner }) => players.has(owner)))) {
      runs.push([]);
      players = new Set();
    }
    for (const each of played) {
      runs[runs.length - 1].push(each);
      players.add(each.owner);
    }
  }
  return runs;
}

/** The tries by their seed. Those with a seed that only one pupil played, as a random one is, go together under null. */
function bySharedSeed(tries: readonly OwnedTry[]): Map<string | null, OwnedTry[]> {
  const groups = groupBy(tries, ({ tried }) => tried.head?.seed ?? null);
  const unshared = [...groups].filter(
    ([seed, own]) => seed === null || own.every(({ owner }) => owner === own[0].owner),
  );
  for (const [seed] of unshared) groups.delete(seed);
  return groups.set(
    null,
    unshared.flatMap(([, own]) => own).sort((a, b) => a.tried.at - b.tried.at),
  );
}

function groupsOf(tries: readonly OwnedTry[]): Group[] {
  return [...bySharedSeed(tries)].flatMap(([seed, seeded]) =>
    [...groupBy(seeded, ({ tried }) => tried.setUp).values()].flatMap((alike): Group[] => {
      if (alike[0].tried.head)
        return [...byTitle(alike)].flatMap(([title, all]) => byWeek(all).map(run => ({ tries: run, title, seed })));
      const { result } = (
        alike.find(({ tried }) => tried.result.kind === 'moodle' && tried.result.isTitled) ?? alike[0]
      ).tried;
      return [{ tries: alike, title: result.title ?? null, seed }];
    }),
  );
}

function resultsOf(tries: readonly OwnedTry[]): Map<string, PupilResult> {
  const worth = ({ mark, correct, answered }: Try): number => mark ?? (answered > 0 ? correct : -1);
  const results = new Map<string, { tries: Try[]; best: Try }>();
  for (const { tried, owner } of tries) {
    const result = results.get(owner);
    if (!result) results.set(owner, { tries: [tried], best: tried });
    else if (result.tries.push(tried) && worth(tried) >= worth(result.best)) result.best = tried;
  }
  return results;
}

/** Whether one pupil played an activity in place of the one that several others played with that seed in those days. */
function standsApart(alone: ReportedActivity, usual: ReportedActivity): boolean {
  const [owner] = alone.results.keys();
  const isSameTime = alone.firstDay - usual.lastDay < ACTIVITY_DAYS && usual.firstDay - alone.lastDay < ACTIVITY_DAYS;
  const isSameLink =
    alone.game === usual.game &&
    alone.seed === usual.seed &&
    (alone.title ?? usual.title) === (usual.title ?? alone.title);
  return (
    isSameLink && isSameTime && alone.settings !== usual.settings && usual.results.size > 1 && !usual.results.has(owner)
  );
}

/** The activities of some tries, which are given oldest first. */
export function activitiesOf(tries: readonly OwnedTry[]): ReportedActivity[] {
  const activities = groupsOf(tries)
    .sort((a, b) => a.tries[0].tried.at - b.tries[0].tried.at)
    .map(({ tries: own, title, seed }, index): ReportedActivity => {
      const { head, day, result } = own[0].tried;
      return {
        key: result.id,
        number: index + 1,
        game: head?.game ?? null,
        title,
        seed,
        settings: head ? rulesInWords(head) : 'From Moodle',
        firstDay: day,
        lastDay: own[own.length - 1].tried.day,
        results: resultsOf(own),
      };
    });
  return activities.map(activity => {
    const usual =
      activity.seed !== null && activity.results.size === 1 && activities.find(other => standsApart(activity, other));
    return usual ? { ...activity, differsFrom: usual.number } : activity;
  });
}
