import { wrap, type IDBPDatabase, type StoreNames } from 'idb';
import { withConnection } from './connection';

/** Runs some work on a database. Unless `create` is set, a device that has none is left without one, and this returns null. */
type WithDatabase<Schema> = <T>(
  create: boolean,
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
) => Promise<T | null>;

/** Returns a function that runs work on one IndexedDB database with the given stores. */
export function defineDatabase<Schema>(name: string, stores: readonly StoreNames<Schema>[]): WithDatabase<Schema> {
  return (create, work) =>
    withConnection(name, stores as readonly string[], create, database => work(wrap(database) as IDBPDatabase<Schema>));
}
