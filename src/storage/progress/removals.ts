// A removal names the answers that someone saw when they erased a result. Another copy's later answers stay.
import { answersIn, branchOf, hashOf, rootId } from './join-results';
import type { StoredResult } from './result';

/** The id of a game, and a hash of each erased answer, with `~` between them. */
export type Removal = string;

/** The hashes of a result's answers. Unless it is a branch, an extra first hash stands for the start of the game. */
function hashesOf(result: StoredResult): string[] {
  const { id } = result.session.head;
  return [...(id === rootId(id) ? [''] : []), ...answersIn(result)].map(answer => hashOf(answer));
}

/** The removal of a result. */
export function removalOf(result: StoredResult): Removal {
  return [rootId(result.session.head.id), ...hashesOf(result)].join('~');
}

/** What is left of a result after the removals of its game: all of it, a branch with its later answers, or nothing. */
export function afterRemovals(result: StoredResult, removals?: readonly Removal[]): StoredResult | undefined {
  if (!removals) return result;
  const erased = new Set(removals.flatMap(removal => removal.split('~').slice(1)));
  const isErased = hashesOf(result).map(hash => erased.has(hash));
  const later = isErased.length - 1 - isErased.lastIndexOf(true);
  if (later === 0) return undefined;
  return later === isErased.length ? result : branchOf(result, answersIn(result).length - later);
}
