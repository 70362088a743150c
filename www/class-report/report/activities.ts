import { groupBy } from '../../../src/engine/core/group-by';
import type { GameName } from '../../../src/engine/games/names';
import { totalScore } from '../../../src/engine/questions/tally';
import type { TimeFactor } from '../../../src/engine/settings/extra-time';
import { MIN_QUESTIONS } from '../../../src/engine/practice/record';
import { dayOf, mondayOf } from '../../../src/browser/days';
import { decisionsOn, decisionValue, type Markbook } from '../../../src/storage/class/markbook';
import type { SetWork } from '../../../src/storage/class/set-work';
import { cached } from '../markbook/cached';
import type { GroupNames } from './listed-pupils';
import { middleOf } from './periods';
import type { Roster } from './roster';
import { ACTIVITY_DAYS, bySitting, type OwnedTry } from './sittings';
import { rulesOf, titleOf } from './titles';
import type { PracticeKind, Try } from './tries';
import { describeEnding, describeRules } from './wording';
import { describeWork } from './work-names';

/** What one pupil did in one activity. Its mark is that of their best try, or of all their answers in a week of daily practice. */
export interface PupilResult extends Pick<Try, 'mark' | 'maximum' | 'answered' | 'correct' | 'isCutShort'> {
  /** Oldest first. */
  readonly tries: readonly Try[];
  /** The try with the highest mark, which is the one that a gradebook keeps. Of daily practice, the last. */
  readonly best: Try;
}

/** The tries with the same title and settings, and the same seed where pupils share one, from one sitting. */
export interface ReportedActivity {
  /** The id of its first result, or of its set work. */
  readonly key: string;
  /** From 1, oldest first. */
  readonly number: number;
  /** Null for an activity from Moodle or on paper. */
  readonly game: GameName | null;
  readonly practice: PracticeKind | null;
  /** The teacher's title, or what a daily practice was on. */
  readonly title: string | null;
  /** The game and its rules, in words. */
  readonly settings: string;
  /** The seed, when more than one pupil played it. */
  readonly seed: string | null;
  readonly firstDay: number;
  readonly lastDay: number;
  /** The day of the middle pupil's first try. One late pupil or one wrong clock does not move it. */
  readonly day: number;
  /** By the key of the pupil. A result that waits under “Whose is this?” has a key that no pupil has. */
  readonly results: ReadonlyMap<string, PupilResult>;
  /** Where one pupil alone changed the settings, as by editing the link: the activity that the others played. */
  readonly differsFrom?: number;
  /** The piece of work that it is, where the teacher has set one. */
  readonly work?: SetWork;
  readonly groupNames?: GroupNames;
  /** The keys of the pupils that it was set for, where that is not the whole class. */
  readonly setFor?: ReadonlySet<string>;
  /** The activities that the teacher has put into its piece of work. */
  readonly joined?: readonly ReportedActivity[];
}

/** A class's set work, and what says who it is for. */
interface ClassWork {
  readonly book: Markbook;
  readonly roster: Roster;
  readonly groupNames: GroupNames;
  readonly work: readonly SetWork[];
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

/** All the tries of an activity. */
export function triesOf({ results }: ReportedActivity): Try[] {
  return [...results.values()].flatMap(({ tries }) => tries);
}

/** One best try for each of an activity's settings. Only the groups of a piece of work have several. */
export function samplesOf({ results }: ReportedActivity): Try[] {
  return [...groupBy([...results.values()], ({ best }) => best.setUp).values()].map(([{ best }]) => best);
}

/** How a pupil's best try ended. A week of daily practice has no one ending, unless it was all too short. */
export function endingOf({ best, isCutShort }: PupilResult): string {
  return best.practice && !isCutShort ? '' : describeEnding(best.head);
}

/** Groups tries by title. A file from "Download results" has none, and takes that of the nearest try within a week. */
function byTitle(tries: readonly OwnedTry[]): Map<string | null, OwnedTry[]> {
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

/** The tries by their seed. Those with a seed that only one pupil played, as a random one is, go together under null. */
function bySharedSeed(tries: readonly OwnedTry[]): Map<string | null, OwnedTry[]> {
  const groups = groupBy(tries, ({ tried }) => (tried.practice ? null : (tried.head?.seed ?? null)));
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
      if (alike[0].tried.practice) {
        const weeks = groupBy(alike, ({ tried }) => mondayOf(tried.day));
        return [...weeks.values()].map(week => ({ tries: week, title: titleOf(week[0].tried), seed }));
      }
      if (alike[0].tried.head)
        return [...byTitle(alike)].flatMap(([title, all]) => bySitting(all).map(run => ({ tries: run, title, seed })));
      const titled = (alike.find(({ tried }) => tried.result.kind === 'moodle' && tried.result.isTitled) ?? alike[0])
        .tried;
      return [{ tries: alike, title: titleOf(titled), seed }];
    }),
  );
}

function resultOf(tries: readonly Try[]): PupilResult {
  if (tries[0].practice) {
    const { answered, correct } = totalScore(tries);
    const maximum = Math.max(answered, MIN_QUESTIONS);
    const mark = answered > 0 ? correct / maximum : null;
    return { tries, best: tries[tries.length - 1], answered, correct, maximum, mark, isCutShort: answered < maximum };
  }
  const worth = ({ mark, correct, answered }: Try): number => mark ?? (answered > 0 ? correct : -1);
  const best = tries.reduce((a, b) => (worth(b) >= worth(a) ? b : a));
  const { answered, correct, maximum, mark, isCutShort } = best;
  return { tries, best, answered, correct, maximum, mark, isCutShort };
}

/** Whether one pupil played an activity in place of the one that several others played with that seed in those days. */
function isEditedCopyOf(alone: ReportedActivity, usual: ReportedActivity): boolean {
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

function activityOf({ tries, title, seed }: Group): ReportedActivity {
  const { head, day, result, practice } = tries[0].tried;
  const results = new Map(
    [...groupBy(tries, ({ owner }) => owner)].map(([owner, all]) => [owner, resultOf(all.map(({ tried }) => tried))]),
  );
  return {
    key: result.id,
    number: 0,
    game: head?.game ?? null,
    practice,
    title,
    seed,
    settings: head && !practice ? rulesInWords(head) : rulesOf(tries[0].tried),
    firstDay: day,
    lastDay: tries[tries.length - 1].tried.day,
    day: (middleOf([...results.values()]) as PupilResult).tries[0].day,
    results,
  };
}

/** A piece of work as one activity, of its `own` tries and those of the groups that were `joined` to it. */
function workActivity(
  work: SetWork,
  own: readonly OwnedTry[],
  joined: readonly Group[],
  of: ClassWork,
): ReportedActivity {
  const tries = [...own, ...joined.flatMap(group => group.tries)].sort((a, b) => a.tried.at - b.tried.at);
  const day = dayOf(work.at);
  const counted =
    tries.length > 0
      ? activityOf({ tries, title: null, seed: null })
      : { number: 0, firstDay: day, lastDay: day, day, results: new Map() };
  const sources = joined.map(activityOf);
  const owners = work.parts.flatMap(({ pupils }) => pupils.flatMap(id => of.roster.ids.get(id)?.pupil.key ?? []));
  return {
    ...counted,
    ...describeWork(work, sources, of.groupNames),
    ...(work.week && { day }),
    key: work.id,
    work,
    groupNames: of.groupNames,
    joined: sources,
    setFor: work.parts.length > 0 ? new Set(owners) : undefined,
  };
}

/** The id of the piece of work that a try was done for. What a child chooses to practise is part of none. */
function workIdOf({ tried: { result, practice } }: OwnedTry): string | undefined {
  return 'workId' in result && practice !== 'free' ? result.workId : undefined;
}

/** The activities of some tries, which are given oldest first, and of all the set work. */
export function activitiesOf(tries: readonly OwnedTry[], of: ClassWork): ReportedActivity[] {
  const ids = new Set<string | undefined>(of.work.map(({ id }) => id));
  const known = (id?: string): string | undefined => (ids.has(id) ? id : undefined);
  const triesByWork = groupBy(tries, each => known(workIdOf(each)));
  const joins = decisionsOn(of.book, 'work-of');
  const groupsByWork = groupBy(groupsOf(triesByWork.get(undefined) ?? []), group =>
    known(joins.size > 0 ? group.tries.flatMap(({ tried }) => joins.get(tried.result.id)?.value ?? [])[0] : undefined),
  );
  const ofWork = of.work.flatMap(work => {
    const joined = groupsByWork.get(work.id) ?? [];
    const activity = workActivity(work, triesByWork.get(work.id) ?? [], joined, of);
    const at = Math.min(work.at, ...joined.map(group => group.tries[0].tried.at));
    const isAwaited = (work.week || work.title) && !decisionValue(of.book, `remove:${work.id}`);
    return isAwaited || activity.results.size > 0 ? { activity, at } : [];
  });
  const others = (groupsByWork.get(undefined) ?? []).map(group => ({
    activity: activityOf(group),
    at: group.tries[0].tried.at,
  }));
  const activities = [...ofWork, ...others]
    .sort((a, b) => a.at - b.at)
    .map(({ activity }, index) => ({ ...activity, number: index + 1 }));
  return activities.map(activity => {
    const usual =
      activity.seed !== null &&
      activity.results.size === 1 &&
      !activity.work &&
      activities.find(other => isEditedCopyOf(activity, other));
    return usual ? { ...activity, differsFrom: usual.number } : activity;
  });
}
