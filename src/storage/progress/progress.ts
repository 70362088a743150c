// One player's progress is a set that only grows, and a removal is one more entry in it. So changes from
// tabs, files and earlier releases can arrive in any order, and any number of times.
import { groupBy } from '../../engine/core/group-by';
import type { Child, LogRow } from './child';
import { joinChildren } from './child-changes';
import { joinResults, rootId } from './join-results';
import { afterRemovals, type Removal } from './removals';
import type { StoredResult } from './result';

/** All that is stored of one player, beside their fact memory. */
export interface Progress {
  /** Null for someone who has played only from a teacher's link. */
  readonly child: Child | null;
  readonly results: ReadonlyMap<string, StoredResult>;
  /** By when each practice began. A row outlasts its practice's result. */
  readonly log: ReadonlyMap<number, LogRow>;
  readonly removals: ReadonlySet<Removal>;
}

/** Something to add to a player's progress. */
export interface Change {
  /** The id of a child who was erased, with all that came before this change. */
  readonly erasedChild?: string;
  /** Adds the child. If one exists already, the two are joined. */
  readonly child?: Child | null;
  /** Replaces the child's id, the spelling of their name and their label. */
  readonly childFields?: Pick<Child, 'id' | 'name' | 'label'>;
  readonly results?: readonly StoredResult[];
  readonly log?: readonly LogRow[];
  readonly removals?: readonly Removal[];
}

/** The progress of someone who has not played. */
export const NO_PROGRESS: Progress = { child: null, results: new Map(), log: new Map(), removals: new Set() };

/** Adds log rows. Of two copies of a row, the one with the greater values wins. */
function withRows(before: Progress['log'], added: readonly LogRow[] = []): Progress['log'] {
  if (added.length === 0) return before;
  const rows = new Map(before);
  for (const row of added) {
    const known = rows.get(row[0]);
    const place = row.findIndex((value, at) => value !== known?.[at]);
    if (!known || row[place] > known[place]) rows.set(row[0], row);
  }
  return rows;
}

function withResults(before: Progress['results'], change: Change, removals: Progress['removals']): Progress['results'] {
  const results = new Map(before);
  const removalsByGame = groupBy([...removals], rootId);
  const add = (given?: StoredResult): void => {
    const result = given && afterRemovals(given, removalsByGame.get(rootId(given.session.head.id)));
    if (!result) return;
    const { id } = result.session.head;
    const known = results.get(id);
    const [joined, branch] = known ? joinResults(known, result) : [result];
    results.set(id, joined);
    add(branch);
  };
  const games = new Set(change.removals?.map(rootId));
  const touched = games.size > 0 ? [...before].filter(([id]) => games.has(rootId(id))) : [];
  for (const [id] of touched) results.delete(id);
  for (const [, result] of touched) add(result);
  change.results?.forEach(add);
  return results;
}

/** Some progress after a change. */
export function withChange(progress: Progress, change: Change): Progress {
  const before = change.erasedChild ? NO_PROGRESS : progress;
  const child =
    before.child && change.child ? joinChildren(before.child, change.child) : (before.child ?? change.child);
  const removals = new Set([...before.removals, ...(change.removals ?? [])]);
  return {
    child: child ? { ...child, ...change.childFields } : null,
    results: withResults(before.results, change, removals),
    log: withRows(before.log, change.log),
    removals,
  };
}

/** The change that adds all of some progress. */
export function asChange({ child, results, log, removals }: Progress): Change {
  return { child, results: [...results.values()], log: [...log.values()], removals: [...removals] };
}
