// Whether a Moodle report is of an activity that a markbook has already. A row is known by its pupil, attempt and
// starting minute, but a pupil may begin two activities in one minute, and the Basic report names none.
import { msg, str } from '@lit/localize';
import { groupBy } from '../../../src/engine/core/group-by';
import { playerKey } from '../../../src/engine/core/names';
import type { ClassResult, MoodleResult } from '../../../src/storage/class/class-result';
import { isolated } from '../markbook/names';
import { isSameMark } from './moodle-columns';
import { shownName } from './stand-in-names';

/** A row as it is read. `releasedId` is the id that an earlier release gave it, where that misread its date. */
export type ExportedRow = MoodleResult & { readonly releasedId?: string };

/** A report's rows with their ids and activity in a markbook. */
export interface Placing {
  readonly rows: readonly MoodleResult[];
  /** What to tell the teacher, when the rows alone did not show whether two reports are of one activity. */
  readonly warning?: string;
}

type Pair = readonly [fresh: ExportedRow, stored: MoodleResult];

type Results = ReadonlyMap<string, ClassResult>;

/** The score of a match when no attempt shows whether it is the same activity. */
const GUESS = 0.5;

const HOUR_MS = 3_600_000;

/** The length of an id up to the end of its start. */
const START_LENGTH = 'moodle 2026-12-25T11:32'.length;

/** A row's id without the title that tells it from another activity's. */
function plainId({ id, account }: MoodleResult): string {
  const key = ` ${playerKey(account)}`;
  const at = id.indexOf(key, START_LENGTH);
  return at < 0 ? id : id.slice(0, at + key.length);
}

/** The pupil and the attempt's number. */
const attemptOf = (row: MoodleResult): string => plainId(row).slice(START_LENGTH);

const latestIn = (rows: readonly MoodleResult[]): string =>
  rows
    .map(({ lastAt }) => lastAt)
    .sort()
    .at(-1) ?? '';

/** A Basic report's 0 or 1 may count finished parts, and says nothing about the mark. */
function marksDiffer(a: MoodleResult, b: MoodleResult): boolean {
  const [x, y] = [a, b].map(({ mark, isTitled }) => (isTitled || (mark ?? 0) > 1 ? mark : null));
  return x !== null && y !== null && !isSameMark(x, y);
}

/**
 * Counts the attempts that are the same in two reports, and those that one activity could not have given: an export
 * shows all that happened before its latest access, so no other export can differ from it before then.
 */
function compareAttempts(
  rows: readonly ExportedRow[],
  stored: readonly MoodleResult[],
  pairs: readonly Pair[],
): { same: number; clashes: number } {
  const byAttempt = new Map(stored.map(row => [attemptOf(row), row]));
  const paired = new Set(pairs.map(([row]) => row));
  const others = rows.flatMap((row): Pair[] => {
    const other = byAttempt.get(attemptOf(row));
    return other && !paired.has(row) ? [[row, other]] : [];
  });
  // Either side may be made of an export for each group, so only the attempts that both have count.
  const [freshUntil, storedUntil] = [0, 1].map(side => latestIn([...pairs, ...others].map(pair => pair[side])));
  const wasMissed = (incoming: string, old: string): boolean =>
    incoming > old ? incoming < storedUntil : old < freshUntil;
  const isSame = ([a, b]: Pair): boolean => a.lastAt === b.lastAt && !marksDiffer(a, b);
  const changed = pairs.filter(pair => !isSame(pair) && pair.every(({ lastAt }) => lastAt));
  return {
    same: pairs.filter(isSame).length,
    clashes:
      changed.filter(([a, b]) => wasMissed(a.lastAt, b.lastAt) || (a.lastAt === b.lastAt && a.lastAt < storedUntil))
        .length + others.filter(([a, b]) => wasMissed(a.startedAt, b.startedAt)).length,
  };
}

/** Where every shared attempt has changed, whether it looks like another game and not like the same one continued. */
function looksLikeAnother(pairs: readonly Pair[]): boolean {
  return pairs.every(pair => {
    const [earlier, later] = [...pair].sort((a, b) => a.lastAt.localeCompare(b.lastAt));
    const gap = Date.parse(later.lastAt) - Date.parse(earlier.lastAt);
    const hasNotRisen = marksDiffer(earlier, later) && (gap === 0 || Number(later.mark) < Number(earlier.mark));
    // A teacher who is told to export the Interactions report does so at once, but seldom exports one report twice in a lesson.
    return (hasNotRisen && pairs.length < 3) || (gap < HOUR_MS && earlier.isTitled === later.isTitled);
  });
}

/** How well a report fits a stored activity. Above 0 it is the same one. */
function fitOf(rows: readonly ExportedRow[], stored: readonly MoodleResult[], pairs: readonly Pair[]): number {
  const [{ title, isTitled }] = rows;
  if (pairs.some(([row, other]) => row.releasedId === plainId(other))) return pairs.length;
  // An earlier release took a teacher's column after Score for the title, and then found no marks.
  const titled = stored.filter(row => row.isTitled && (row.mark !== null || row.answers.length > 0 || row.isUnmarked));
  const hasSameTitle = stored.some(
    row =>
      row.title === title ||
      (!isTitled && !row.isTitled && (row.title.startsWith(title) || title.startsWith(row.title))),
  );
  if (isTitled && titled.length > 0 && !hasSameTitle) return -1;
  const { same, clashes } = compareAttempts(rows, stored, pairs);
  if (hasSameTitle) return same - clashes + 1;
  if (same + clashes > 0) return same - clashes;
  return looksLikeAnother(pairs) ? -GUESS : GUESS;
}

function warningFor({ title }: MoodleResult, other: MoodleResult, isJoined: boolean): string {
  const [first, second] = [title, other.title].map(shownName).map(isolated);
  return isJoined
    ? msg(
        str`“${first}” and “${second}” were begun in the same minute, and count as one activity. If they are two, the later mark has replaced the earlier.`,
      )
    : msg(
        str`“${first}” and “${second}” were begun in the same minute, and count as two activities. If they are one, remove the older.`,
      );
}

/** The key that all rows of an activity lead to. A row keeps an older key when a later export lacks it. */
function rootOf(row: MoodleResult, results: Results): string {
  const first = results.get(row.activity);
  return first?.kind === 'moodle' && first.activity < row.activity ? rootOf(first, results) : row.activity;
}

/** A report's rows, as part of the activity that an earlier export of it began, or else as a new one. */
export function placeRows(report: readonly ExportedRow[], results: Results): Placing {
  const known = [...results.values()].filter(result => result.kind === 'moodle');
  const byStart = groupBy(known, ({ id }) => id.slice(0, START_LENGTH));
  const alike = (id: string = ''): MoodleResult[] =>
    (byStart.get(id.slice(0, START_LENGTH)) ?? []).filter(other => other.id.startsWith(id) && plainId(other) === id);
  const allPairs = report.flatMap(row =>
    [plainId(row), row.releasedId].flatMap(alike).map((other): Pair => [row, other]),
  );
  const fits = [...groupBy(allPairs, ([, other]) => rootOf(other, results))]
    .map(([root, pairs]) => ({
      pairs,
      fit: fitOf(
        report,
        known.filter(row => rootOf(row, results) === root),
        pairs,
      ),
    }))
    .sort((a, b) => a.fit - b.fit);
  // A report may join several activities, as when each group was exported before the whole class. A row takes the best.
  const twins = new Map(fits.flatMap(({ pairs, fit }) => (fit > 0 ? pairs : [])));

  const freeId = (id: string, title: string): string => (results.has(id) ? freeId(`${id} ${title}`, title) : id);
  const ids = report.map(row => twins.get(row)?.id ?? freeId(row.id, row.title));
  const [activity] = [...[...twins.values()].map(row => row.activity), ...ids].sort();
  const best = fits.at(-1);
  return {
    rows: report.map(({ releasedId, ...row }, at) => ({ ...row, id: ids[at], activity })),
    warning: best && Math.abs(best.fit) === GUESS ? warningFor(...best.pairs[0], best.fit > 0) : undefined,
  };
}
