// Work that an LMS has not confirmed, in IndexedDB. Moodle clears `localStorage` when the login changes.
import type { Attempt, GameName, Session } from '../engine/games/names';
import type { Memory } from '../engine/record/memory-format';
import { withConnection } from './connection';

const FORMAT = 'math-game-lms';
const VERSION = 1;
const STORE = 'work';

/** An answer that waits to be reported. */
export interface Answer {
  readonly game: GameName;
  readonly attempt: Attempt;
  /** When it was given, in milliseconds since 1970. */
  readonly at: number;
  /** The revision of the work that added it. */
  readonly revision: number;
}

/** All that one visit has done since the LMS last confirmed a save. */
export interface LmsWork {
  /** The visit's id. */
  readonly visit: string;
  /** Goes up with each change. */
  readonly revision: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly changedAt: number;
  /** The suspend data that the visit was launched with. */
  readonly launchData: string;
  /** The newest record of each game, in the order of play. */
  readonly games: readonly Session[];
  readonly answers: readonly Answer[];
  /** The fact memory if it has changed, or null if the pupil erased it. */
  readonly memory?: Memory | null;
}

/** Runs one transaction, and gives the result of its last request once it has committed. */
function transact<T>(create: boolean, use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | null> {
  return withConnection(
    FORMAT,
    [STORE],
    create,
    database =>
      new Promise<T>((resolve, reject) => {
        const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
        const request = use(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      }),
  );
}

/** The keys of a visit's work up to a revision. A later one is from a tab that is still open. */
const keysUpTo = (owner: string, { visit, revision }: LmsWork): IDBKeyRange =>
  IDBKeyRange.bound([owner, visit], [owner, visit, revision]);

/** The stored work of an owner, which is one pupil in one activity, oldest first. A later release's is left alone. */
export async function loadWork(owner: string): Promise<LmsWork[]> {
  // An array sorts after every text, so this is each key that begins with the owner.
  const rows = await transact(false, store => store.getAll(IDBKeyRange.bound([owner], [owner, []])));
  return (rows ?? []).filter(row => row.version === VERSION).sort((a, b) => a.changedAt - b.changedAt);
}

/** Stores a visit's work in place of its earlier revisions. */
export function saveWork(owner: string, work: LmsWork): Promise<unknown> {
  return transact(true, store => {
    store.delete(keysUpTo(owner, work));
    return store.put({ format: FORMAT, version: VERSION, ...work }, [owner, work.visit, work.revision]);
  });
}

/** Erases a visit's work, unless it has changed since. */
export function eraseWork(owner: string, work: LmsWork): Promise<unknown> {
  return transact(false, store => store.delete(keysUpTo(owner, work)));
}
