// A child's own record: who they are, where they started the path, and one row for each practice.
import { plainText } from '../../engine/core/plain-text';
import type { Result } from '../../engine/core/result';
import { isAmount, isCount, isText } from '../../engine/core/shape';
import { readSetting } from '../../engine/settings/read-settings';
import { PLAYER } from '../../engine/settings/shared';
import { readVersioned } from '../versioned';

/** One practice. It is named by when it began, in seconds since 1970. `known` counts the path's known facts after it. */
export type LogRow = readonly [began: number, answered: number, correct: number, seconds: number, known: number];

/** A child who has a tile on the practice page. */
export interface Child {
  /** The same in every copy. It tells a child from a namesake. */
  readonly id: string;
  readonly name: string;
  /** The id of the topic at which they started the path, or null before that is found. */
  readonly start: string | null;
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

/** Checks a child's record, given as an object or as JSON text. */
export function readChild(input: unknown): Result<{ child: Child; log: readonly LogRow[] }> {
  const read = readVersioned<Child & { log: LogRow[] }>(input, CHILD_FORMAT, {
    id: isText,
    name: value => isText(value) && !!plainText(value) && !!readSetting(PLAYER, value),
    start: value => value === null || isText(value),
    log: value => Array.isArray(value) && value.every(isRow),
  });
  if (!read.ok) return read;
  const { id, name, start, log } = read.value;
  return { ok: true, value: { child: { id, name, start }, log } };
}

/** A child's record, with the oldest practice first. */
export function writeChild(child: Child, log: Iterable<LogRow>): object {
  return { format: CHILD_FORMAT, version: 1, ...child, log: [...log].sort(([a], [b]) => a - b) };
}
