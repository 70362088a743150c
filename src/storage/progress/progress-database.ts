// Every player's progress, in IndexedDB. A result is a row of its own, so an answer costs the same after three years.
import type { DBSchema, IDBPTransaction } from 'idb';
import { randomText } from '../../browser/random-text';
import { defineDatabase } from '../database';
import type { Child, LogRow } from './child';
import { rootId } from './join-results';
import type { MemoryCopy } from './memories';
import { NO_PROGRESS, withChange, type Change, type Progress } from './progress';
import type { Removal } from './removals';
import type { StoredResult } from './result';

/** Every key begins with the key of the player's name. */
interface Schema extends DBSchema {
  /** `id` is a random string set by the first write. If it changes, the browser has cleared the database. */
  about: { key: 'id'; value: string };
  children: { key: string; value: Child };
  /** The ids of the children who were erased. */
  erased: { key: string; value: string };
  memories: { key: string; value: MemoryCopy };
  results: { key: [string, string]; value: StoredResult };
  log: { key: [string, number]; value: LogRow };
  removals: { key: [string, string]; value: Removal };
}

/** What a page needs of the database. */
export interface DatabaseContents {
  readonly id?: string;
  readonly children: readonly Child[];
  readonly erasedChildren: readonly string[];
  /** Of the player who was asked for. */
  readonly progress?: Progress;
  readonly memory?: MemoryCopy;
}

/** The name of the database. */
export const PROGRESS_DATABASE = 'math-game-progress';

const ROWS = ['results', 'log', 'removals'] as const;
const STORES = ['about', 'children', 'erased', 'memories', ...ROWS] as const;

type Transaction = IDBPTransaction<Schema, typeof STORES, 'readonly' | 'readwrite'>;

const withDatabase = defineDatabase<Schema>(PROGRESS_DATABASE, STORES);

// A list sorts after every text and number.
const rowsOf = (owner: string): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);

/** The key range from the lowest to the highest of some keys. With no keys, it matches no row. */
function rowsBetween(owner: string, keys: (string | number)[]): IDBKeyRange {
  keys.sort((a, b) => indexedDB.cmp(a, b));
  return IDBKeyRange.bound([owner, ...keys.slice(0, 1)], [owner, ...keys.slice(-1)]);
}

/** A player's progress. Given some changes, it reads only the results and log rows that those can touch. */
async function readRows(transaction: Transaction, owner: string, changes?: readonly Change[]): Promise<Progress> {
  const ids = changes
    ?.flatMap(({ results = [], removals = [] }) => [...results.map(({ session }) => session.head.id), ...removals])
    .flatMap(id => [rootId(id), `${rootId(id)}~\uffff`]);
  const starts = changes?.flatMap(({ log = [] }) => log.map(([began]) => began));
  const [child, results, log, removals] = await Promise.all([
    transaction.objectStore('children').get(owner),
    transaction.objectStore('results').getAll(ids ? rowsBetween(owner, ids) : rowsOf(owner)),
    transaction.objectStore('log').getAll(starts ? rowsBetween(owner, starts) : rowsOf(owner)),
    transaction.objectStore('removals').getAll(rowsOf(owner)),
  ]);
  return withChange(NO_PROGRESS, { child, results, log, removals });
}

/** The children, and the progress of one player if `owner` is given. */
export async function readContents(owner?: string): Promise<DatabaseContents> {
  const contents = await withDatabase(false, async database => {
    const transaction = database.transaction(STORES);
    const [id, children, erasedChildren, progress, memory] = await Promise.all([
      transaction.objectStore('about').get('id'),
      transaction.objectStore('children').getAll(),
      transaction.objectStore('erased').getAll(),
      owner ? readRows(transaction, owner) : undefined,
      owner ? transaction.objectStore('memories').get(owner) : undefined,
      transaction.done,
    ]);
    return { id, children, erasedChildren, progress, memory };
  });
  return contents ?? { children: [], erasedChildren: [] };
}

/**
 * Joins changes to a player's stored progress, all or none. It settles when they are on the disk, with the
 * database's id. A `memory` replaces the stored copy, and null erases it.
 */
export function writeChanges(
  owner: string,
  changes: readonly Change[],
  memory?: MemoryCopy | null,
): Promise<string | null> {
  return withDatabase(true, async database => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const about = transaction.objectStore('about');
    const children = transaction.objectStore('children');
    const erased = transaction.objectStore('erased');
    const memories = transaction.objectStore('memories');
    const write = async (): Promise<string> => {
      const erasedIds = changes.flatMap(({ erasedChild }) => erasedChild ?? []);
      const [id, before] = await Promise.all([
        about.get('id'),
        readRows(transaction, owner, erasedIds.length > 0 ? undefined : changes),
      ]);
      const after = changes.reduce(withChange, before);
      const newId = id ?? randomText(6);
      await Promise.all([
        id ?? about.put(newId, 'id'),
        ...erasedIds.map(erasedId => erased.put(erasedId, erasedId)),
        ...(after.child ? [children.put(after.child, owner), erased.delete(after.child.id)] : [children.delete(owner)]),
        memory ? memories.put(memory, owner) : (memory === null || erasedIds.length > 0) && memories.delete(owner),
        ...ROWS.flatMap(name => {
          const store = transaction.objectStore(name);
          const [was, now] = [before, after].map(
            progress => new Map(progress[name].entries() as Iterable<[never, never]>),
          );
          return [...new Set([...was.keys(), ...now.keys()])]
            .filter(key => was.get(key) !== now.get(key))
            .map(key => (now.has(key) ? store.put(now.get(key) as never, [owner, key]) : store.delete([owner, key])));
        }),
      ]);
      return newId;
    };
    const [id] = await Promise.all([write(), transaction.done]);
    return id;
  });
}

/** Frees space by deleting the older half of the finished results that were handed in. Returns whether there were any. */
export async function deleteHandedIn(): Promise<boolean> {
  const count = await withDatabase(false, async database => {
    const { store, done } = database.transaction('results', 'readwrite');
    const remove = async (): Promise<number> => {
      const found: [savedAt: number, key: [string, string]][] = [];
      for (let cursor = await store.openCursor(); cursor; cursor = await cursor.continue()) {
        const { handedIn, session, savedAt } = cursor.value;
        if (handedIn && session.head.outcome !== 'playing') found.push([savedAt, cursor.key]);
      }
      const older = found.sort(([a], [b]) => a - b).slice(0, Math.ceil(found.length / 2));
      return (await Promise.all(older.map(([, key]) => store.delete(key)))).length;
    };
    return (await Promise.all([remove(), done]))[0];
  });
  return Boolean(count);
}
