import { playerKey } from '../../src/engine/core/names';
import { isFields, parseJson } from '../../src/engine/core/shape';
import type { Session } from '../../src/engine/games/lookup';
import { readSession } from '../../src/engine/reports/read-session';
import { ResultStore, type KeptResult } from '../hand-in/result-store';
import { paramsOf, type Activity } from '../shared/activity';
import { TextStore } from '../../src/storage/text-store';
import { writeQuery } from '../shared/query';

/** After this long, a pupil who comes back gets a new game and not their last result. */
const SITTING_MS = 12 * 36e5;

/** What the page keeps of one activity: who played last in this tab, and each player's game. */
export class ActivityStore {
  /** With `ask-name` these are on the device. Otherwise they end with the tab. */
  readonly results: ResultStore;
  private readonly tab: TextStore;
  private readonly query: string;
  private readonly tabKey: string;
  private readonly damaged: Set<string> = new Set();

  /** A page that does not `persist`, such as the builder's preview, stores nothing. */
  constructor(
    private readonly activity: Activity,
    readonly persists: boolean,
  ) {
    const params = Object.entries(paramsOf({ ...activity, lang: null, theme: null })).sort();
    this.query = writeQuery(Object.fromEntries(params));
    this.tabKey = `math-game-play?${this.query}`;
    const area = activity.askName ? 'localStorage' : 'sessionStorage';
    this.tab = new TextStore(persists ? 'sessionStorage' : null);
    this.results = new ResultStore(new TextStore(persists ? area : null));
    this.takeOverTabProgress();
  }

  /** The name that played last in this tab. It is empty when there was none. */
  get player(): string {
    return this.tab.get(this.tabKey) ?? '';
  }

  set player(name: string) {
    this.tab.set(this.tabKey, name);
  }

  /** A game of this activity, ready to keep. */
  resultOf(session: Session): KeptResult {
    const { title } = this.activity;
    return { session, title, activity: this.query, drill: null, handedIn: false, savedAt: Date.now() };
  }

  /** The game that a player left open, or finished in this sitting. */
  gameOf(player: string): KeptResult | null {
    const own = this.results.resultsOf(player).filter(({ activity }) => activity === this.query);
    const [last] = own.sort((a, b) => b.savedAt - a.savedAt);
    if (!last) return null;
    const isOver = this.activity.askName && last.session.outcome !== 'playing';
    return isOver && Date.now() - last.savedAt > SITTING_MS ? null : last;
  }

  /** Whether some game of a player's cannot be read. It says so once. */
  reportDamage(player: string): boolean {
    return this.results.eraseDamaged(player) || this.damaged.delete(playerKey(player));
  }

  /**
   * Takes over progress of version 1, which is in `sessionStorage` under the activity and a name. Its
   * `handedIn` meant only that a download had been tried, so the result counts as not handed in.
   */
  private takeOverTabProgress(): void {
    for (const key of this.tab.keys(`${this.tabKey}#`)) {
      const data = parseJson(this.tab.get(key));
      const [session, drill] = isFields(data) && data.version === 1 ? [data.session, data.drill].map(readSession) : [];
      if (!session?.ok) this.damaged.add(playerKey(key.slice(this.tabKey.length + 1)));
      else if (!this.results.textOf(session.value))
        this.results.keep({ ...this.resultOf(session.value), drill: drill.ok ? drill.value : null });
      if (this.results.texts.unsaved.length === 0) this.tab.remove(key);
    }
  }
}
