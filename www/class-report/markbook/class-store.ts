// The classes that are kept on this device, in IndexedDB. Each result and decision is a row of its own,
// so adding one costs the same in July as in September, and two tabs never write over each other.
import type { DBSchema } from 'idb';
import { databaseNamed } from '../../../src/storage/database';
import { CLASS_FORMAT, CLASS_VERSION } from './class-file';
import { laterOf, type ClassResult } from './class-result';
import { laterDecision, type Decision, type Entries } from './markbook';

/** A class that is kept on this device. */
export interface KeptClass {
  readonly id: string;
  readonly version: number;
  readonly name: string;
  /** Rises with each write, so that a tab can tell when another has written. */
  readonly writes: number;
  readonly usedAt: number;
}

interface Schema extends DBSchema {
  classes: { key: string; value: KeptClass };
  results: { key: [classId: string, id: string]; value: ClassResult };
  decisions: { key: [classId: string, key: string]; value: Decision };
}

const STORES = ['classes', 'results', 'decisions'] as const;

const withDatabase = databaseNamed<Schema>(CLASS_FORMAT, STORES);

// A list sorts after every text, so this takes in all the rows of one class.
const rowsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

function refuseNewer(kept: KeptClass | undefined): void {
  if (kept && kept.version > CLASS_VERSION) throw new Error('A newer release of this page kept it.');
}

/** The kept classes, the one used last first. There are none where storage is blocked. */
export async function keptClasses(): Promise<KeptClass[]> {
  const classes = await withDatabase(false, database => database.getAll('classes')).catch(() => null);
  return (classes ?? []).sort((a, b) => b.usedAt - a.usedAt);
}

/** All that is kept of a class, or null when it has been deleted. It throws for a class of a later release. */
export function loadClass(id: string): Promise<(Entries & Pick<KeptClass, 'writes'>) | null> {
  return withDatabase(false, async database => {
    const transaction = database.transaction(STORES);
    const [kept, results, decisions] = await Promise.all([
      transaction.objectStore('classes').get(id),
      transaction.objectStore('results').getAll(rowsOf(id)),
      transaction.objectStore('decisions').getAll(rowsOf(id)),
      transaction.done,
    ]);
    refuseNewer(kept);
    return kept ? { writes: kept.writes, results, decisions } : null;
  });
}

/**
 * Adds entries to a class, all or none, and gives its new count of writes. A class that is not
 * there is made when `create` is set. Otherwise nothing is stored, and it gives null.
 */
export function storeEntries(id: string, entries: Entries, create: boolean): Promise<number | null> {
  return withDatabase(create, async database => {
    const transaction = database.transaction(STORES, 'readwrite');
    const classes = transaction.objectStore('classes');
    const results = transaction.objectStore('results');
    const decisions = transaction.objectStore('decisions');
    const write = async (): Promise<number | null> => {
      const kept = await classes.get(id);
      if (!kept && !create) return null;
      refuseNewer(kept);
      await Promise.all([
        ...entries.results.map(async result => {
          const stored = kept && (await results.get([id, result.id]));
          await results.put(stored ? laterOf(stored, result) : result, [id, result.id]);
        }),
        ...entries.decisions.map(async decision => {
          const stored = await decisions.get([id, decision.key]);
          await decisions.put(stored ? laterDecision(stored, decision) : decision, [id, decision.key]);
        }),
      ]);
      const name = (await decisions.get([id, 'class-name']))?.value ?? '';
      const writes = (kept?.writes ?? 0) + 1;
      await classes.put({ id, version: CLASS_VERSION, name, writes, usedAt: Date.now() }, id);
      return writes;
    };
    const [writes] = await Promise.all([write(), transaction.done]);
    return writes;
  });
}

/** Erases a class from this device. */
export function deleteClass(id: string): Promise<unknown> {
  return withDatabase(false, database => {
    const transaction = database.transaction(STORES, 'readwrite');
    const deletions = STORES.map(store => transaction.objectStore(store).delete(store === 'classes' ? id : rowsOf(id)));
    return Promise.all([...deletions, transaction.done]);
  });
}
