// The file in which children's progress moves to another device.
import { readMemory } from '../../../src/engine/adaptive/memory';
import { playerKey } from '../../../src/engine/core/names';
import { fail, ok, type Result } from '../../../src/engine/core/result';
import { isFields, type Fields } from '../../../src/engine/core/shape';
import type { Memory } from '../../../src/engine/record/memory-format';
import { readKeptResult, writeKeptResult, type KeptResult } from '../../hand-in/result-store';
import { readChild, readVersioned, type Child } from './child';

/** All that a device has of one child. */
export interface Progress {
  readonly child: Child;
  readonly memory: Memory;
  readonly results: readonly KeptResult[];
}

const FORMAT = 'math-game-progress';

/** The largest file that is read, in megabytes. */
export const MOST_MEGABYTES = 20;

/** The text of a file for some children. */
export function writeProgress(children: readonly Progress[]): string {
  const written = children.map(({ child, memory, results }) => ({
    child,
    memory,
    results: results.map(writeKeptResult),
  }));
  return JSON.stringify({ format: FORMAT, version: 1, children: written });
}

function readOne(data: Fields): Result<Progress> {
  const [child, memory] = [readChild(data.child), readMemory(data.memory)];
  if (!child.ok) return child.error.code === 'newer' ? child : fail({ code: 'field', field: 'child' });
  if (!memory.ok) return memory;
  const results = Array.isArray(data.results) ? data.results.map(readKeptResult) : [null];
  const isOwn = (result: KeptResult | null): result is KeptResult =>
    result !== null && playerKey(result.session.player) === playerKey(child.value.name);
  if (!results.every(isOwn)) return fail({ code: 'field', field: 'results' });
  return ok({ child: child.value, memory: memory.value, results });
}

/** The children in the text of a file. One that cannot be read refuses the whole file. */
export function readProgress(text: string): Result<Progress[]> {
  const file = readVersioned<{ children: Fields[] }>(text, FORMAT, {
    children: value => Array.isArray(value) && value.length > 0 && value.every(isFields),
  });
  // A file that was cut off is no longer JSON.
  if (!file.ok)
    return file.error.code === 'not-record' && text.includes(FORMAT)
      ? fail({ code: 'field', field: 'children' })
      : file;
  const children: Progress[] = [];
  for (const one of file.value.children.map(readOne)) {
    if (!one.ok) return one;
    children.push(one.value);
  }
  return ok(children);
}
