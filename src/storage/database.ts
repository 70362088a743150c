import { openDB, type IDBPDatabase, type StoreNames } from 'idb';

/** Runs some work on a database. Unless `create` is set, a device that has none is left without one, and this gives null. */
type WithDatabase<Schema> = <T>(
  create: boolean,
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
) => Promise<T | null>;

/** The way into one IndexedDB database with some stores. */
export function databaseNamed<Schema>(name: string, stores: readonly StoreNames<Schema>[]): WithDatabase<Schema> {
  return async (create, work) => {
    let isAbsent = false;
    const opening = openDB<Schema>(name, undefined, {
      upgrade(fresh, _from, _to, transaction) {
        transaction.done.catch(() => undefined);
        isAbsent = !create;
        if (isAbsent) transaction.abort();
        else for (const store of stores) fresh.createObjectStore(store);
      },
    });
    const database = await opening.catch(error => (isAbsent ? null : Promise.reject(error)));
    // Safari drops a connection that has stood idle, so none is kept open.
    return database && work(database).finally(() => database.close());
  };
}
