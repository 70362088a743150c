import { groupBy } from '../core/group-by';
import { fail, type Result } from '../core/result';
import type { TitledSession } from '../reports/title';
import { fromBase32 } from './base32';
import { checksumOf, findParts, type FoundPart, type Part } from './parts';
import { recordsIn } from './record-bits';

/** A result code that was found in some text. */
export interface FoundCode {
  /** Where in the text it begins. */
  readonly at: number;
  /** The same for every copy and every part of one code. */
  readonly id: string;
  /** Its records. The error's `field` is `checksum` when it is damaged, and `parts` when some are missing. */
  readonly sessions: Result<TitledSession[]>;
  /** When parts are missing: how many are there, and how many the code has. */
  readonly parts?: { readonly found: number; readonly count: number };
}

function codeOf(copies: readonly FoundPart[]): FoundCode {
  const [{ at, codeId: id, part: first }] = copies;
  const intact = copies.flatMap(({ part }) => (part.ok ? part.value : []));
  if (!first.ok && intact.length === 0) return { at, id, sessions: first };
  // The same code may be there in one piece and in parts, or twice.
  const sets = [...groupBy(intact, part => part.count)].map(([count, parts]) => ({
    count,
    parts: [...new Map(parts.map((part): [number, Part] => [part.index, part])).values()],
  }));
  const { count, parts } = sets.find(set => set.parts.length === set.count) ?? sets[0];
  if (parts.length < count) {
    return { at, id, sessions: fail({ code: 'field', field: 'parts' }), parts: { found: parts.length, count } };
  }
  const data = parts
    .sort((a, b) => a.index - b.index)
    .map(part => part.data)
    .join('');
  const sessions =
    checksumOf(data) === id
      ? recordsIn(fromBase32(data), parts[0].version)
      : fail({ code: 'field', field: 'checksum' });
  return { at, id, sessions };
}

/**
 * Every result code in some text, once each, in order. A code may be in any letter case, wrapped, quoted, or in parts
 * in any order. A damaged copy beside an intact one is ignored.
 */
export function findResultCodes(text: string): FoundCode[] {
  return [...groupBy(findParts(text), part => part.codeId).values()].map(codeOf);
}

/** The records of the first result code in some text. */
export function readResultCode(text: string): Result<TitledSession[]> {
  return findResultCodes(text)[0]?.sessions ?? fail({ code: 'not-record' });
}
