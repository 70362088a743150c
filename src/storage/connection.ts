// Plain IndexedDB, because the `idb` library would take the SCORM bridge over its size limit. Pages use `database.ts`.

/** Runs some work on a database. Unless `create` is set, a device that has none is left without one, and this returns null. */
export async function withConnection<T>(
  name: string,
  stores: readonly string[],
  create: boolean,
  work: (database: IDBDatabase) => Promise<T>,
): Promise<T | null> {
  const database = await new Promise<IDBDatabase | null>((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      if (create) for (const store of stores) request.result.createObjectStore(store);
      else {
        resolve(null);
        request.transaction?.abort();
      }
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = event => {
      // Otherwise Firefox also reports it as an uncaught error.
      event.preventDefault();
      reject(request.error);
    };
  });
  // Safari drops a connection that has stood idle, so none is kept open.
  return database && work(database).finally(() => database.close());
}
