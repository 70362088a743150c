// Release b823041 stored a game in `sessionStorage`, under its activity and its player's name.
import { parseJson } from '../../engine/core/json';
import { isFields } from '../../engine/core/shape';
import type { Session } from '../../engine/games/names';
import { readStoredSession } from '../../engine/reports/stored-session';
import type { TextStore } from '../text-store';
import type { GameResult, ResultStore } from './result';

/**
 * Moves the games with a key prefix to a store, and returns the names of any that cannot be read. Their `handedIn`
 * meant only that a download had been tried, so they count as not handed in.
 */
export async function migrateFirstRelease(
  tab: TextStore,
  prefix: string,
  store: ResultStore,
  resultOf: (session: Session) => GameResult,
): Promise<string[]> {
  const damaged = [];
  for (const key of tab.keys(prefix)) {
    const data = parseJson(tab.get(key));
    const [session, drill] =
      isFields(data) && data.version === 1 ? [data.session, data.drill].map(readStoredSession) : [];
    if (session?.ok) {
      const { player = '', id } = session.value;
      await store.load(player);
      if (!store.resultsOf(player).has(id))
        store.save({ ...resultOf(session.value), drill: drill.ok ? drill.value : null });
      await store.flush();
    } else damaged.push(key.slice(prefix.length));
    if (store.faults.size === 0) tab.remove(key);
  }
  return damaged;
}
