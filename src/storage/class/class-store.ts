// The classes that are saved on this device, in IndexedDB. Each result and decision is a row of its own, so adding one
// costs the same in July as in September, and two tabs never write over each other.
import type { DBSchema } from 'idb';
import { defineDatabase } from '../database';
import { CLASS_FORMAT } from './class-file';
import { migrateList } from './class-list';
import type { ClassResult } from './class-result';
import { joinResults } from './join-results';
import { laterDecision, type Decision, type Entries } from './markbook';

/** A class that is saved on this device. */
export interface SavedClass {
  readonly id: string;
  readonly version: number;
  readonly name: string;
  /** Rises with each write, so that a tab can tell when another has written. */
  readonly writes: number;
  readonly usedAt: number;
}

/** Thrown for a class that a later release stored. */
export class NewerClassError extends Error {}

interface Schema extends DBSchema {
  classes: { key: string; value: SavedClass };
  results: { key: [classId: string, id: string]; value: ClassResult };
  decisions: { key: [classId: string, key: string]; value: Decision };
}

/** The version of the rows. A tab of an earlier release stops storing results if this rises, and it leaves unknown rows alone. */
const STORE_VERSION = 1;

const STORES = ['classes', 'results', 'decisions'] as const;

/** A write is complete only once it is on the disk. */
const DURABLE = { durability: 'strict' } as const;

/** How long the database may take: for a few rows, for each row more, and for a whole class of any size. */
const LIMIT_MS = { few: 5000, row: 5, whole: 60_000 };

const openDatabase = defineDatabase<Schema>(CLASS_FORMAT, STORES);

/** Runs some work on the database, and throws when no answer comes in time. Work that finishes later does no harm. */
function withDatabase<T>(limitMs: number, ...task: Parameters<typeof openDatabase<T>>): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database did not answer.')), limitMs);
    void openDatabase(...task)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

// A list sorts after every text, so this takes in all the rows of one class.
const rowsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

function refuseNewer(saved: SavedClass | undefined): void {
  if (saved && saved.version > STORE_VERSION) throw new NewerClassError();
}

/** The saved classes, the one used last first. Like all of these functions, it throws when the database fails or hangs. */
export async function savedClasses(): Promise<SavedClass[]> {
  const classes = await withDatabase(LIMIT_MS.few, false, database => database.getAll('classes'));
  return (classes ?? []).sort((a, b) => b.usedAt - a.usedAt);
}

/** All that is saved of a class, or null when it has been deleted. */
export async function loadClass(id: string): Promise<(Entries & Pick<SavedClass, 'writes'>) | null> {
  const rows = await withDatabase(LIMIT_MS.whole, false, database => {
    const transaction = database.transaction(STORES);
    return Promise.all([
      transaction.objectStore('classes').get(id),
      transaction.objectStore('results').getAll(rowsOf(id)),
      transaction.objectStore('decisions').getAll(rowsOf(id)),
      transaction.done,
    ]);
  });
  if (!rows?.[0]) return null;
  const [saved, results, decisions] = rows;
  refuseNewer(saved);
  return { writes: saved.writes, results, decisions };
}

/**
 * Adds entries to a class, all or none, and gives its new count of writes. A class that is not
 * there is made when `create` is set. Otherwise nothing is stored, and it returns null.
 */
export function storeEntries(id: string, entries: Entries, create: boolean): Promise<number | null> {
  const limitMs = LIMIT_MS.few + LIMIT_MS.row * (entries.results.length + entries.decisions.length);
  return withDatabase(limitMs, create, async database => {
    const transaction = database.transaction(STORES, 'readwrite', DURABLE);
    const classes = transaction.objectStore('classes');
    const results = transaction.objectStore('results');
    const decisions = transaction.objectStore('decisions');
    const write = async (): Promise<number | null> => {
      const saved = await classes.get(id);
      if (!saved && !create) return null;
      refuseNewer(saved);
      // A version 1 list must be migrated before another takes its place.
      const replacesList = entries.decisions.some(({ key }) => key === 'list');
      const migrated = replacesList ? migrateList(await decisions.getAll(rowsOf(id))) : [];
      await Promise.all(migrated.map(decision => decisions.put(decision, [id, decision.key])));
      await Promise.all([
        ...entries.results.map(async result => {
          const stored = saved && (await results.get([id, result.id]));
          await results.put(stored ? joinResults(stored, result) : result, [id, result.id]);
        }),
        ...entries.decisions.map(async decision => {
          const stored = await decisions.get([id, decision.key]);
          await decisions.put(stored ? laterDecision(stored, decision) : decision, [id, decision.key]);
        }),
      ]);
      const name = (await decisions.get([id, 'class-name']))?.value ?? '';
      // The count starts from the time, so that a class that is erased and saved again never repeats one.
      const writes = (saved?.writes ?? Date.now()) + 1;
      await classes.put({ id, version: STORE_VERSION, name, writes, usedAt: Date.now() }, id);
      return writes;
    };
    const [writes] = await Promise.all([write(), transaction.done]);
    return writes;
  });
}

/** Erases a class from this device. */
export function deleteClass(id: string): Promise<unknown> {
  return withDatabase(LIMIT_MS.whole, false, database => {
    const transaction = database.transaction(STORES, 'readwrite', DURABLE);
    const deletions = STORES.map(store => transaction.objectStore(store).delete(store === 'classes' ? id : rowsOf(id)));
    return Promise.all([...deletions, transaction.done]);
  });
}
