// One player's progress is a set that only grows, and a removal is one more entry in it. So changes from
// tabs, files and earlier releases can arrive in any order, and any number of times.
import type { Child, LogRow } from './child';
import { answersIn, joinResults } from './join-results';
import type { StoredResult } from './result';

/** A result that someone erased, and how many answers it had. A copy with more holds work that they never saw, and stays. */
export type Removal = readonly [id: string, answered: number];

/** All that is stored of one player, beside their fact memory. */
export interface Progress {
  /** Null for someone who has played only from a teacher's link. */
  readonly child: Child | null;
  readonly results: ReadonlyMap<string, StoredResult>;
  /** By when each practice began. A row outlasts its practice's result. */
  readonly log: ReadonlyMap<number, LogRow>;
  readonly removals: ReadonlyMap<string, Removal>;
}

/** Something to add to a player's progress. */
export interface Change {
  /** The id of a child who was erased, with all that came before this change. */
  readonly erasedChild?: string;
  /** A child who is there already gains only a missing start. */
  readonly child?: Child | null;
  /** Replaces fields of the child. */
  readonly childFields?: Partial<Child>;
  readonly results?: readonly StoredResult[];
  readonly log?: readonly LogRow[];
  readonly removals?: readonly Removal[];
}

/** The progress of someone who has not played. */
export const NO_PROGRESS: Progress = { child: null, results: new Map(), log: new Map(), removals: new Map() };

/** Rows by their first value. Of two copies, that with the greater values counts. */
function withRows<Row extends LogRow | Removal>(
  before: ReadonlyMap<Row[0], Row>,
  added: readonly Row[] = [],
): ReadonlyMap<Row[0], Row> {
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
  const isRemoved = (result?: StoredResult): boolean => {
    const removal = result && removals.get(result.session.head.id);
    return !!removal && answersIn(result).length <= removal[1];
  };
  const add = (result?: StoredResult): void => {
    if (!result || isRemoved(result)) return;
    const { id } = result.session.head;
    const known = results.get(id);
    const [joined, branch] = known ? joinResults(known, result) : [result];
    results.set(id, joined);
    add(branch);
  };
  for (const [id] of change.removals ?? []) if (isRemoved(results.get(id))) results.delete(id);
  change.results?.forEach(add);
  return results;
}

/** Some progress after a change. */
export function withChange(progress: Progress, change: Change): Progress {
  const before = change.erasedChild ? NO_PROGRESS : progress;
  const child = before.child ?? change.child;
  const removals = withRows(before.removals, change.removals);
  return {
    child: child ? { ...child, start: child.start ?? change.child?.start ?? null, ...change.childFields } : null,
    results: withResults(before.results, change, removals),
    log: withRows(before.log, change.log),
    removals,
  };
}

/** The change that adds all of some progress. */
export function asChange({ child, results, log, removals }: Progress): Change {
  return { child, results: [...results.values()], log: [...log.values()], removals: [...removals.values()] };
}
