import { writeQuery } from '../../src/browser/query';
import { playerKey } from '../../src/engine/core/names';
import type { Session } from '../../src/engine/games/names';
import { migrateFirstRelease } from '../../src/storage/progress/first-release';
import { unpackResult, type GameResult, type ResultStore, type StoredResult } from '../../src/storage/progress/result';
import { TabResults } from '../../src/storage/progress/tab-results';
import { TextStore } from '../../src/storage/text-store';
import { paramsOf, type Activity } from '../shared/activity';
import type { FileLoader } from '../shared/file-loader';
import { STORAGE_FILE } from '../shared/site-files';
import { storageScript } from './device-storage';

/** After this long, a pupil who comes back gets a new game and not their last result. */
const RESUME_WINDOW_MS = 12 * 36e5;

/** How long ago a game was played. A time in the future comes from a wrong clock, and counts as that far in the past. */
const ageOf = ({ savedAt }: StoredResult): number => Math.abs(Date.now() - savedAt);

const isOver = ({ session }: StoredResult): boolean => session.head.outcome !== 'playing';

/** What the page stores of one activity: who played last in this tab, and each player's game. */
export class ActivityStore {
  /** With `ask-name` these are the device's, once that script has loaded. Otherwise they end with the tab. */
  results: ResultStore;
  private readonly tabStorage: TextStore;
  private readonly query: string;
  private readonly tabKey: string;
  private damaged: string[] = [];

  /** A page that does not `persist`, such as the builder's preview, stores nothing. */
  constructor(
    private readonly activity: Activity,
    private readonly persists: boolean,
  ) {
    const params = Object.entries(paramsOf({ ...activity, lang: null, theme: null })).sort();
    this.query = writeQuery(Object.fromEntries(params));
    this.tabKey = `math-game-play?${this.query}`;
    this.tabStorage = new TextStore(persists ? 'sessionStorage' : null);
    this.results = new TabResults(persists && !activity.askName ? new TextStore('sessionStorage') : null);
  }

  /** The name that played last in this tab. It is empty when there was none. */
  get player(): string {
    return this.tabStorage.get(this.tabKey) ?? '';
  }

  set player(name: string) {
    this.tabStorage.set(this.tabKey, name);
  }

  /** Opens the results. `onChange` is called on a storage fault, and when another tab changes something. */
  async open(loader: FileLoader, onChange: () => void): Promise<void> {
    if (this.persists && this.activity.askName) {
      await loader.required(STORAGE_FILE, () => 'mathGameStorage' in storageScript);
      this.results = storageScript.mathGameStorage?.open(onChange) as ResultStore;
    }
    const damaged = await migrateFirstRelease(this.tabStorage, `${this.tabKey}#`, this.results, session =>
      this.resultOf(session),
    );
    this.damaged = damaged.map(playerKey);
  }

  /** A game of this activity, ready to save. */
  resultOf(session: Session): GameResult {
    const { title } = this.activity;
    return { session, title, activity: this.query, drill: null, handedIn: false, savedAt: Date.now() };
  }

  /** A player's latest game of any activity. */
  lastResultOf(player: string): GameResult | null {
    const [last] = this.latestFirst(player);
    return last ? unpackResult(last) : null;
  }

  /** The game that a player left open, or finished in the last 12 hours. */
  gameOf(player: string): GameResult | null {
    const last = this.latestFirst(player).find(({ activity }) => activity === this.query);
    return !last || (this.activity.askName && isOver(last) && ageOf(last) > RESUME_WINDOW_MS)
      ? null
      : unpackResult(last);
  }

  /** Whether one of a player's games cannot be read. It returns true only once. */
  reportDamage(player: string): boolean {
    const before = this.damaged.length;
    this.damaged = this.damaged.filter(key => key !== playerKey(player));
    return this.results.reportDamage(player) || this.damaged.length < before;
  }

  private latestFirst(player: string): StoredResult[] {
    const results = [...this.results.resultsOf(player).values()];
    return results.sort((a, b) => ageOf(a) - ageOf(b) || Number(isOver(a)) - Number(isOver(b)));
  }
}
