// The checksum at the start of each link that the site writes. Links are printed and used for years, so the algorithm
// must never change.
import { randomAt } from '../engine/core/random';
import { entriesIn, writeQuery, type Entry, type Params } from './query';

// Each parameter is hashed by itself, as decoded, so the check survives a mail program that sorts or re-encodes them.
const hashOf = ({ name, text }: Entry): number => randomAt(text, name)(0, 0xffffff);

/** The checksum of some parameters: six hex digits. */
export function checksumOf(entries: readonly Entry[]): string {
  return entries
    .reduce((sum, entry) => sum ^ hashOf(entry), 0)
    .toString(16)
    .padStart(6, '0');
}

/** The query of a link. The check comes first, so that it is still there when the end is cut off. */
export function writeCheckedQuery(params: Params): string {
  const query = writeQuery(params);
  return query && `check=${checksumOf(entriesIn(query))}&${query}`;
}
