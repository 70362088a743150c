// The file in which children's progress moves to another device.
import { readMemory } from '../../engine/adaptive/memory';
import { playerKey } from '../../engine/core/names';
import { fail, ok, type Result } from '../../engine/core/result';
import { isFields, isText, type Fields } from '../../engine/core/shape';
import type { Memory } from '../../engine/record/memory-format';
import { readVersioned } from '../versioned';
import { readChild, writeChild, type Child } from './child';
import type { Change } from './progress';
import { readResult, type StoredResult } from './result';

/** All that a file has of one child. */
export interface SavedChild extends Change {
  readonly child: Child;
  readonly memory: Memory;
}

const FORMAT = 'math-game-progress';

/** The largest file that is read, in megabytes. Sixty children's daily practice for three years takes about half of it. */
export const MAX_MEGABYTES = 250;

/** The text of one child in a file. */
export function writeSavedChild({ child, log = [], memory, results, removals = [] }: SavedChild): string {
  return JSON.stringify({ child: writeChild(child, log), memory, results, ...(removals.length > 0 && { removals }) });
}

/** The pieces of a file, from the texts of its children. A whole class is too large for one string. */
export function progressFileParts<Part>(children: readonly Part[]): (Part | string)[] {
  const listed = children.flatMap((child, place) => (place > 0 ? [',', child] : [child]));
  return [`{"format":"${FORMAT}","version":1,"children":[`, ...listed, ']}'];
}

function readSavedChild(
  { removals = [], ...data }: Fields,
  isSkipped: (result: unknown) => boolean,
): Result<SavedChild> {
  const [record, memory] = [readChild(data.child), readMemory(data.memory)];
  if (!record.ok) return record.error.code === 'newer' ? record : fail({ code: 'field', field: 'child' });
  if (!memory.ok) return memory;
  // An editor has saved the file in another encoding than Unicode, and the name's accents are lost.
  if (record.value.child.name.includes('\ufffd')) return fail({ code: 'field', field: 'child' });
  const owner = playerKey(record.value.child.name);
  const results = Array.isArray(data.results)
    ? data.results.filter(result => !isSkipped(result)).map(readResult)
    : [null];
  const isOwn = (result: StoredResult | null): result is StoredResult =>
    result !== null && playerKey(result.session.head.player) === owner;
  if (!results.every(isOwn)) return fail({ code: 'field', field: 'results' });
  if (!Array.isArray(removals) || !removals.every(isText)) return fail({ code: 'field', field: 'removals' });
  return ok({ ...record.value, memory: memory.value, results, removals });
}

/** The children in the text of a file. One that cannot be read refuses the whole file. `isSkipped` leaves out results unchecked. */
export function readProgressFile(
  text: string,
  isSkipped: (result: unknown) => boolean = () => false,
): Result<SavedChild[]> {
  const file = readVersioned<{ children: Fields[] }>(text, FORMAT, {
    children: value => Array.isArray(value) && value.length > 0 && value.every(isFields),
  });
  // A file that was cut off is no longer JSON.
  if (!file.ok)
    return file.error.code === 'not-record' && text.includes(FORMAT)
      ? fail({ code: 'field', field: 'children' })
      : file;
  const children: SavedChild[] = [];
  for (const one of file.value.children.map(child => readSavedChild(child, isSkipped))) {
    if (!one.ok) return one;
    children.push(one.value);
  }
  return ok(children);
}
