import { playerKey } from '../../src/engine/core/names';
import { isFields, parseJson } from '../../src/engine/core/shape';
import type { Session } from '../../src/engine/games/lookup';
import { readSession } from '../../src/engine/reports/read-session';
import { paramsOf, type Activity } from '../shared/activity';
import { writeQuery } from '../shared/query';

/** What one player has done in this tab. */
export interface Progress {
  /** The game that counts. */
  readonly session: Session;
  /** A drill of its mistakes, while one is running. */
  readonly drill: Session | null;
  /** Whether the finished game was saved to a file. */
  readonly handedIn: boolean;
}

const VERSION = 1;

// `playerKey` finds a child's progress even when they type their name with other capitals.
const keyOf = (player: string): string => `#${playerKey(player)}`;

/** Keeps each player's progress in one activity for as long as the tab lives. Without storage it lasts until a reload. */
export class ProgressStore {
  private readonly prefix: string;
  private readonly copies: Map<string, string> = new Map();

  constructor(
    activity: Activity,
    private readonly persists: boolean,
  ) {
    const params = Object.entries(paramsOf({ ...activity, lang: null, theme: null })).sort();
    this.prefix = `math-game-play?${writeQuery(Object.fromEntries(params))}`;
  }

  /** The name that played last. It is empty when there was none. */
  get player(): string {
    return this.read('') ?? '';
  }

  set player(name: string) {
    this.write('', name);
  }

  /** A player's progress: null when there is none, and `damaged` when it cannot be read. */
  progressOf(player: string): Progress | 'damaged' | null {
    const text = this.read(keyOf(player));
    if (text === null) return null;
    const data = parseJson(text);
    if (!isFields(data) || data.version !== VERSION) return 'damaged';
    const [session, drill] = [data.session, data.drill].map(readSession);
    if (!session.ok) return 'damaged';
    return { session: session.value, drill: drill.ok ? drill.value : null, handedIn: data.handedIn === true };
  }

  /** Keeps a player's progress. */
  keep(player: string, progress: Progress): void {
    this.write(keyOf(player), JSON.stringify({ version: VERSION, ...progress }));
  }

  private read(key: string): string | null {
    try {
      return this.copies.get(key) ?? (this.persists ? sessionStorage.getItem(this.prefix + key) : null);
    } catch {
      return null;
    }
  }

  private write(key: string, text: string): void {
    this.copies.set(key, text);
    try {
      if (this.persists) sessionStorage.setItem(this.prefix + key, text);
    } catch {
      // A sandboxed frame and a full store both throw, and neither may stop the game.
    }
  }
}
