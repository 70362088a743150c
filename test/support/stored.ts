// Reads and spoils what the player page and the practice page store. Their writes take a moment, so poll these.
import { expect } from 'vitest';

/** Runs in the page: the rows of each store of the progress database. It does not make the database. */
export async function readProgressDatabase() {
  const done = request =>
    new Promise(
      resolve => (request.onsuccess = request.onerror = event => resolve(request.result, event.preventDefault())),
    );
  const opening = indexedDB.open('math-game-progress');
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await done(opening);
  const names = ['children', 'results', 'log', 'memories'];
  const transaction = database?.transaction(names);
  const rows = await Promise.all(names.map(name => (database ? done(transaction.objectStore(name).getAll()) : [])));
  database?.close();
  const [children, results, log, memories] = rows;
  return { children, results, log, memories: memories.map(({ memory }) => memory) };
}

/** What a device with no progress has. */
export const NOTHING_STORED = { children: [], results: [], log: [], memories: [] };

/** All that the page's origin has in the progress database. */
export const storedBy = page => page.evaluate(readProgressDatabase);

/** The stored games' records, without their answers. */
export const storedSessions = async page => (await storedBy(page)).results.map(({ session }) => session.head);

/** How many answers some stored games have. */
export const answersIn = results => results.flatMap(({ session }) => session.rows.split('~')).filter(Boolean).length;

/** Waits until the database has this many answers, and gives all that it has. */
export async function untilStored(page, answers) {
  let stored;
  await expect.poll(async () => answersIn((stored = await storedBy(page)).results)).toBe(answers);
  return stored;
}

/** Runs in the page: clears the site's data, as the browser's settings do. */
export async function clearSiteData() {
  localStorage.clear();
  await new Promise(resolve => (indexedDB.deleteDatabase('math-game-progress').onsuccess = resolve));
}

/** Runs in the page: no database opens until `window.mendDatabase()`. With `hangs`, none says so either. */
export function spoilDatabase(hangs) {
  indexedDB.open = () => {
    if (hangs) return {};
    throw new DOMException('Internal error opening backing store', 'UnknownError');
  };
  window.mendDatabase = () => delete indexedDB.open;
}

/** Runs in the page: the database takes no write while it has `room` results or more, until `window.makeRoom()`. */
export function fillDatabase(room = 0) {
  const { transaction } = IDBDatabase.prototype;
  const { put } = IDBObjectStore.prototype;
  const counts = new WeakMap();
  IDBDatabase.prototype.transaction = function (...values) {
    const begun = transaction.apply(this, values);
    if (this.name === 'math-game-progress') counts.set(begun, begun.objectStore('results').count());
    return begun;
  };
  IDBObjectStore.prototype.put = function (...values) {
    if (!(counts.get(this.transaction)?.result >= room)) return put.apply(this, values);
    throw new DOMException('The disk is full', 'QuotaExceededError');
  };
  window.makeRoom = () => (room = Infinity);
}
