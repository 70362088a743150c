// One game of one player, finished or not. docs/reference/stored-formats.md describes the format.
import { playerKey } from '../../engine/core/names';
import { isAmount, isCount, isText, optional } from '../../engine/core/shape';
import type { Session } from '../../engine/games/names';
import { packRecord, readPackedRecord, unpackRecord, type PackedRecord } from '../packed-record';
import { readVersioned } from '../versioned';

/** A game, with what the site knows about it. */
export interface GameResult<Record = Session> {
  readonly session: Record;
  /** A drill of its mistakes, while one is running. */
  readonly drill: Record | null;
  /** The parameters of its activity. */
  readonly activity: string;
  /** The title of its activity. */
  readonly title: string | null;
  /** Whether the pupil has said that their teacher has it. */
  readonly handedIn: boolean;
  /** When it last advanced, in milliseconds since 1970. */
  readonly savedAt: number;
  /** How many times it has advanced. This orders two copies without a clock. */
  readonly saves?: number;
  /** How many more facts are known after a daily practice than before it. */
  readonly gained?: number;
}

/** A game as it is stored. It stays packed until its answers are needed, since a child may have a thousand. */
export type StoredResult = GameResult<PackedRecord>;

/** What has gone wrong with a store. */
export type StorageFault = 'not-opened' | 'not-saved' | 'cleared';

/** A place for players' games. Only `load` has to be waited for: the rest works on the page's own copy. */
export interface ResultStore {
  readonly faults: ReadonlySet<StorageFault>;
  /** A random text that stays the same on this device until a child is erased. A store that ends with its tab has none. */
  readonly deviceKey?: string | null;
  /** Fetches a player's games. It also settles when that fails. */
  load(player: string): Promise<void>;
  /** A player's games, by id. */
  resultsOf(player: string): ReadonlyMap<string, StoredResult>;
  /** Stores some games of one player. */
  save(...results: GameResult[]): void;
  erase(result: GameResult): void;
  /** Settles when all changes are stored, or have failed to be. */
  flush(): Promise<void>;
  /** Whether one of a player's games was too damaged to read. It returns true only once. */
  reportDamage(player: string): boolean;
}

const FORMAT = 'math-game-result';

const unpacked = new WeakMap<StoredResult, GameResult>();

/** How the keys of games begin in `localStorage` and `sessionStorage`. */
export const RESULT_PREFIX = `${FORMAT}:`;

/** The key of a game there. With an empty id, it is how the keys of a player's games begin. */
export function resultKey({ player, id }: Pick<Session, 'player' | 'id'>): string {
  return `${RESULT_PREFIX}${playerKey(player)}:${id}`;
}

/** A game as it is stored. */
export function packResult(result: GameResult): StoredResult {
  const { session, drill } = result;
  const stored = {
    format: FORMAT,
    version: 1,
    ...result,
    session: packRecord(session),
    drill: drill && packRecord(drill),
  };
  unpacked.set(stored, result);
  return stored;
}

/** The reverse of {@link packResult}. It gives the same object each time. */
export function unpackResult(stored: StoredResult): GameResult {
  const { session, drill } = stored;
  const result = unpacked.get(stored) ?? {
    ...stored,
    session: unpackRecord(session),
    drill: drill && unpackRecord(drill),
  };
  unpacked.set(stored, result);
  return result;
}

/** Checks a stored game, given as an object or as JSON text. Null when it cannot be read. */
export function readResult(input: unknown): StoredResult | null {
  const read = readVersioned<StoredResult>(input, FORMAT, {
    savedAt: isAmount,
    activity: isText,
    title: value => value === null || isText(value),
    saves: optional(isCount),
  });
  if (!read.ok) return null;
  const [session, drill] = [read.value.session, read.value.drill].map(readPackedRecord);
  if (!session.ok) return null;
  // Return a copy, so that the cache does not hold the unpacked answers of every result in a large file.
  return { ...packResult({ ...read.value, session: session.value, drill: drill.ok ? drill.value : null }) };
}

/** Some games, unpacked, newest first. */
export function newestFirst(results: ReadonlyMap<string, StoredResult>): GameResult[] {
  const start = ({ session }: GameResult): number => Date.parse(session.startedAt);
  return [...results.values()].map(unpackResult).sort((a, b) => start(b) - start(a) || b.savedAt - a.savedAt);
}
