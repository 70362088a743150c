// A child's own record: who they are, where they are on the path, and one row for each practice.
import { plainText } from '../../engine/core/plain-text';
import type { Result } from '../../engine/core/result';
import { isAmount, isCount, isFields, isText, oneOf, optional } from '../../engine/core/shape';
import { DAILY_SETTINGS } from '../../engine/games/daily-settings';
import type { Garden } from '../../engine/practice/garden';
import type { Place } from '../../engine/practice/place';
import { readSetting } from '../../engine/settings/read-settings';
import { PLAYER } from '../../engine/settings/shared';
import { readVersioned } from '../versioned';

/** One practice. It is named by when it began, in seconds since 1970. `known` counts the path's known items after it. */
export type LogRow = readonly [began: number, answered: number, correct: number, seconds: number, known: number];

/** A child who does daily practice. */
export interface Child extends Place {
  /** The same in every copy. It tells a child from a namesake. */
  readonly id: string;
  readonly name: string;
  /** For a pupil from a week's link, what is shown in place of `name`: their first name, or their number as `#7`. */
  readonly label?: string;
  /** The length of a practice, if a grown-up chose one. */
  readonly minutes?: number | null;
  /** When a grown-up last set the place, when practice last changed it, and when `minutes` was set. They order two copies. */
  readonly changedAt?: readonly [set: number, moved: number, minutes: number];
  /** Their animal, whether they picked it or were given it, and when. */
  readonly animal?: readonly [id: string, isPicked: boolean, changedAt: number];
  /** The furthest that each plant has grown. */
  readonly garden?: Garden;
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

const isAnimal = (value: unknown): boolean =>
  Array.isArray(value) && isText(value[0]) && typeof value[1] === 'boolean' && isAmount(value[2]);

const isTextOrNone = (value: unknown): boolean => isText(value ?? '');

/** Checks a child's record, given as an object or as JSON text. */
export function readChild(input: unknown): Result<{ child: Child; log: readonly LogRow[] }> {
  const read = readVersioned<Child & { log: LogRow[] }>(input, CHILD_FORMAT, {
    id: isText,
    name: value => isText(value) && !!plainText(value) && !!readSetting(PLAYER, value),
    label: optional(value => isText(value) && !!readSetting(PLAYER, value)),
    start: isTextOrNone,
    level: isTextOrNone,
    year: value => readSetting(DAILY_SETTINGS.year, value) === (value ?? null),
    minutes: value => readSetting(DAILY_SETTINGS.minutes, value) === (value ?? null),
    isPinned: oneOf([undefined, false, true]),
    changedAt: optional(value => Array.isArray(value) && value.length === 3 && value.every(isAmount)),
    animal: optional(isAnimal),
    garden: optional(value => isFields(value) && Object.values(value).every(isCount)),
    log: value => Array.isArray(value) && value.every(isRow),
  });
  if (!read.ok) return read;
  const { id, name, label, start, year, level, isPinned, minutes, changedAt, animal, garden, log } = read.value;
  const later = changedAt && { year, level, isPinned, minutes, changedAt };
  const extras = { ...(label && { label }), ...(animal && { animal }), ...(garden && { garden }) };
  return { ok: true, value: { child: { id, name, start, ...later, ...extras }, log } };
}

/** A child's record, with the oldest practice first. */
export function writeChild(child: Child, log: Iterable<LogRow>): object {
  return { format: CHILD_FORMAT, version: 1, start: null, ...child, log: [...log].sort(([a], [b]) => a - b) };
}
