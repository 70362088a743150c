// A week's work: the teacher's plan for each group, the pieces of work that it becomes, and what its link holds.
import { groupBy } from '../../../src/engine/core/group-by';
import { range } from '../../../src/engine/core/numbers';
import { decisionValue, type Correction, type Markbook } from '../../../src/storage/class/markbook';
import { setWork, type SetWork, type WorkPart } from '../../../src/storage/class/set-work';
import type { Task, Week } from '../../shared/week';
import { groupsIn, storeIds, type ListedPupil } from './listed-pupils';
import type { ClassReport } from './report';
import { activityIn } from './tasks';

/** The most tasks for one pupil in a week. Daily practice has the place after them. */
export const MAX_TASKS = 5;

/** How many tasks a plan has room for at first. */
const FIRST_TASKS = 2;

/** One piece of a week's work. */
export type WeekWork = SetWork & Required<Pick<SetWork, 'week'>>;

/** A group's number, or null for the whole class. */
export type Audience = WorkPart['group'];

/** What the teacher is about to set. */
export interface WeekPlan {
  readonly id: string;
  readonly lang: string;
  readonly isForWholeClass: boolean;
  /** How many tasks each row has room for. */
  readonly places: number;
  /** The tasks, by {@link cellOf}. */
  readonly tasks: Readonly<Record<string, string | undefined>>;
}

/** The key of a group's task at one place. */
export const cellOf = (group: Audience, place: number): string => `${group}:${place}`;

const isInWeek = (work: SetWork): work is WeekWork => work.week !== undefined;

/** The pieces of the week that was set last. It goes by their count, since a clock may be wrong. */
export function latestWeek(book: Markbook, { work }: ClassReport): WeekWork[] {
  const current = work.filter(isInWeek).filter(({ id }) => !decisionValue(book, `remove:${id}`));
  const weeks = [...groupBy(current, ({ week }) => week.id).values()];
  return weeks.sort(([a], [b]) => a.week.number - b.week.number).pop() ?? [];
}

/** A plan that starts from some pieces of work, or from none. */
export function planFrom(pieces: readonly WeekWork[], id: string, lang: string): WeekPlan {
  const cells = pieces.flatMap(({ parts, week }) => parts.map(({ group, task }) => [cellOf(group, week.place), task]));
  const places = pieces.map(({ week }) => (week.place + 1) % (MAX_TASKS + 1));
  return {
    id,
    lang: pieces[0]?.week.lang ?? lang,
    isForWholeClass: pieces[0]?.parts[0]?.group === null,
    places: Math.max(FIRST_TASKS, ...places),
    tasks: Object.fromEntries(cells),
  };
}

/** The pupils of each row of a plan. */
export function rowsOf(plan: WeekPlan, register: readonly ListedPupil[]): Map<Audience, readonly ListedPupil[]> {
  const hasGroups = register.some(({ group }) => group > 0);
  return hasGroups && !plan.isForWholeClass ? groupsIn(register) : new Map([[null, register]]);
}

/** The pieces of work of a plan: one for each place at which any group has a task. */
export function piecesOf(plan: WeekPlan, { register, work }: ClassReport, now: number): WeekWork[] {
  const { id, lang, tasks } = plan;
  const earlier = work.filter(isInWeek);
  const corrected = earlier.find(({ week }) => week.id === id);
  const number = corrected?.week.number ?? Math.max(0, ...earlier.map(({ week }) => week.number)) + 1;
  return range(0, MAX_TASKS).flatMap(place => {
    const parts = [...rowsOf(plan, register)].flatMap(([group, pupils]) => {
      const task = tasks[cellOf(group, place)];
      return task === undefined ? [] : { group, pupils: pupils.map(pupil => pupil.id), task };
    });
    const piece = { id: `${id}${place}`, at: corrected?.at ?? now, parts, week: { id, number, lang, place } };
    return parts.length > 0 ? piece : [];
  });
}

/** The decisions that set a week's pieces, and take back those that a correction has dropped. */
export function setWeek(book: Markbook, { register, work }: ClassReport, pieces: readonly WeekWork[]): Correction {
  const before = work.filter(({ week }) => week?.id === pieces[0].week.id);
  const removals = before.flatMap(({ id }): Correction => {
    const value = pieces.some(piece => piece.id === id) ? '' : 'removed';
    return value === decisionValue(book, `remove:${id}`) ? [] : [[`remove:${id}`, value]];
  });
  return [...storeIds(register), ...pieces.flatMap(setWork), ...removals];
}

/** The part of a piece of work that a pupil was set. */
function partFor({ parts }: SetWork, { id, ids }: ListedPupil): WorkPart | undefined {
  return parts.find(({ pupils }) => [id, ...ids].some(own => pupils.includes(own)));
}

/** Whether a week has any task for a pupil. */
export function hasTask(pieces: readonly WeekWork[], pupil: ListedPupil): boolean {
  return pieces.some(piece => partFor(piece, pupil));
}

/** Whether a week was set before a pupil joined the class or changed group. */
export function isOutdated(pieces: readonly WeekWork[], register: readonly ListedPupil[]): boolean {
  return pieces.some(piece =>
    register.some(
      pupil => partFor(piece, pupil) !== piece.parts.find(({ group }) => group === null || group === pupil.group),
    ),
  );
}

/** What a link holds for some pupils. The teacher's titles stay out, since they may name a group or a child. */
export function weekFor(pieces: readonly WeekWork[], pupils: readonly ListedPupil[], firstNames?: string[]): Week {
  const tasksOf = (pupil: ListedPupil): Task[] =>
    pieces.flatMap(piece => {
      const task = partFor(piece, pupil)?.task;
      const activity = activityIn(task ?? '');
      return task === undefined
        ? []
        : { workId: piece.id, activity: activity && { game: activity.game, ...activity.attributes } };
    });
  return {
    lang: pieces[0].week.lang,
    pupils: pupils.map((pupil, i) => {
      const { id, number, animal, support } = pupil;
      return { id, number, animal, support, firstName: firstNames?.[i], tasks: tasksOf(pupil) };
    }),
  };
}
