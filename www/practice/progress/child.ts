// A child's own record: who they are, where they started the path, and one row for each practice.
import { groupBy } from '../../../src/engine/core/group-by';
import { fail, ok, type Result } from '../../../src/engine/core/result';
import {
  badField,
  isAmount,
  isCount,
  isFields,
  isText,
  oneOf,
  parseJson,
  type Shape,
} from '../../../src/engine/core/shape';
import type { Session } from '../../../src/engine/games/lookup';
import { totalScore, type Score } from '../../../src/engine/questions/tally';
import { scoreOf } from '../../../src/engine/record/session';
import { readName } from '../../shared/cards';
import { dayOf, mondayOf } from '../../shared/days';
import { timeOf } from '../path/length';

/** One practice. It is named by when it began, in seconds from 1970. `known` counts the path's known facts after it. */
export type LogRow = readonly [began: number, answered: number, correct: number, seconds: number, known: number];

/** What the practice page stores of one child, beside their fact memory and their results. */
export interface Child {
  readonly format: typeof CHILD_FORMAT;
  readonly version: 1;
  /** The same in every copy. It tells a child from a namesake. */
  readonly id: string;
  readonly name: string;
  /** The id of the topic at which they started the path, or null before that is found. */
  readonly start: string | null;
  /** Oldest first. */
  readonly log: readonly LogRow[];
}

/** One week in which a child practised. */
export interface Week extends Score {
  readonly monday: number;
  /** The days with any answer. */
  readonly days: readonly number[];
  readonly seconds: number;
  /** The facts that were known after its last practice. */
  readonly known: number;
}

/** The `format` of a child's record. */
export const CHILD_FORMAT = 'math-game-child';

/** The last second of the year 9999. */
const LATEST = 253_402_300_799;

function isRow(row: unknown): boolean {
  if (!Array.isArray(row) || row.length < 5) return false;
  const [began, answered, correct, seconds, known] = row;
  return (
    [answered, correct, known].every(isCount) &&
    [began, seconds].every(isAmount) &&
    began < LATEST &&
    correct <= answered
  );
}

const CHILD: Shape = {
  id: isText,
  name: value => isText(value) && !!readName(value),
  start: value => value === null || isText(value),
  log: value => Array.isArray(value) && value.every(isRow),
};

/** Checks data of version 1 of some format, given as an object or as JSON text. */
export function readVersioned<T>(input: unknown, format: string, shape: Shape): Result<T> {
  const data = parseJson(input);
  if (!isFields(data) || data.format !== format) return fail({ code: 'not-record' });
  if (isAmount(data.version) && data.version > 1) return fail({ code: 'newer', version: data.version });
  const field = badField(data, { version: oneOf([1]), ...shape });
  return field === undefined ? ok(data as T) : fail({ code: 'field', field });
}

/** Checks a child's record. */
export function readChild(input: unknown): Result<Child> {
  return readVersioned(input, CHILD_FORMAT, CHILD);
}

/** Two logs as one. Of two rows for one practice, that with more answers counts, or else the first. */
export function joinLogs(a: readonly LogRow[], b: readonly LogRow[]): LogRow[] {
  const copies = groupBy([...a, ...b], ([began]) => began).values();
  return [...copies].map(rows => rows.sort((x, y) => y[1] - x[1])[0]).sort((x, y) => x[0] - y[0]);
}

/** The row for a practice. */
export function rowFor(session: Session, known: number): LogRow {
  const { answered, correct } = scoreOf(session);
  const began = Math.floor(Date.parse(session.startedAt) / 1000);
  return [began, answered, correct, Math.round(timeOf(session.attempts) / 1000), known];
}

/** Each week, from Monday, in which a child practised, oldest first. */
export function weeksOf({ log }: Child): Week[] {
  const day = ([began]: LogRow): number => dayOf(1000 * began);
  return [...groupBy(log, row => mondayOf(day(row)))].map(([monday, rows]) => ({
    ...totalScore(rows.map(([, answered, correct]) => ({ answered, correct }))),
    monday,
    days: [...new Set(rows.map(day))],
    seconds: rows.reduce((sum, [, , , seconds]) => sum + seconds, 0),
    known: rows[rows.length - 1][4],
  }));
}
