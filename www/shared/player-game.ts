import type { SessionDetail } from '../../src/browser/events';
import type { GameElement } from '../../src/browser/game-element';
import { GAME_EVENTS } from '../../src/browser/game-events';
import type { Session } from '../../src/engine/games/names';
import { scoreOf } from '../../src/engine/record/session';
import { unpackResult, type GameResult, type ResultStore } from '../../src/storage/progress/result';
import type { Activity } from './activity';

/** Where a game is saved. */
export interface GameStore {
  readonly results: Pick<ResultStore, 'resultsOf' | 'save' | 'erase'>;
  /** A record of the game, ready to save. */
  resultOf(session: Session): GameResult;
}

/** The key of a text that tells a player what has happened to their game. */
export type GameNotice = 'playNotResumed' | 'playRewound' | 'playCaughtUp';

/** The fields of a position that only count time. */
const CLOCK_FIELDS = ['ms', 'msLeft'];

/** A comparable string for how far a game has got. A pause or a running clock does not change it. */
function progressKey(session?: Session | null): string {
  if (!session) return '';
  const place = Object.entries(session.position).filter(([key]) => !CLOCK_FIELDS.includes(key));
  return JSON.stringify([session.id, session.outcome, scoreOf(session), place.sort()]);
}

/** The same for a game and its drill. */
export const resultProgressKey = (result: GameResult | null): string =>
  progressKey(result?.session) + progressKey(result?.drill);

const isUnchanged = (a: Session, b: Session): boolean => a.revision === b.revision && a.activeMs === b.activeMs;

/** One player's game: its element, and its record, which it stores after each change. */
export class PlayerGame {
  readonly element: GameElement;
  result: GameResult | null = null;
  /** It lasts until the player has answered again. */
  notice: GameNotice | null = null;

  constructor(
    private readonly activity: Activity,
    readonly player: string,
    private readonly store: GameStore,
    private readonly onChange: () => void,
  ) {
    const { game, attributes } = activity;
    const size = attributes.size?.trim().toLowerCase() || 'fill';
    this.element = document.createElement(game) as HTMLElement as GameElement;
    for (const [name, value] of Object.entries({ ...attributes, size, player })) this.element.setAttribute(name, value);
    if (!player) this.element.removeAttribute('player');
    for (const type of GAME_EVENTS) {
      this.element.addEventListener(type, event =>
        this.onSession((event as CustomEvent<SessionDetail>).detail.session),
      );
    }
  }

  /** Whether a game or a drill is running. */
  get isPlaying(): boolean {
    return Boolean(this.result?.drill) || this.result?.session.outcome === 'playing';
  }

  /** Resumes a stored game, if there is one. */
  async resume(result: GameResult | null, notice: GameNotice | null): Promise<void> {
    Object.assign(this, { result, notice });
    try {
      if (result) await this.element.restore(result.session);
      // A drill that cannot be opened leaves the result on screen, and can be begun again.
      if (result?.drill)
        await this.element.restore(result.drill).catch(() => (this.result = { ...result, drill: null }));
    } catch {
      Object.assign(this, { result: null, notice: 'playNotResumed' });
    }
    this.onChange();
  }

  /** Stores what has changed since the last event, such as the time left. */
  async saveLatest(): Promise<void> {
    const session = await this.element.getSession();
    if (session) this.onSession(session);
  }

  /** Applies another tab's changes to this game. Returns whether this tab was out of date. */
  syncFromStore(): boolean {
    const { result, store, player } = this;
    const stored = result && store.results.resultsOf(player).get(result.session.id);
    const latest = stored && unpackResult(stored);
    if (!latest || latest === result) return false;
    if (resultProgressKey(latest) === resultProgressKey(result)) {
      this.result = { ...result, handedIn: latest.handedIn, saves: latest.saves };
      return false;
    }
    // A hidden tab waits until it is visible. Otherwise it would restore the game after every answer in the other tab.
    if (!document.hidden) void this.resume(latest, 'playCaughtUp');
    return true;
  }

  private onSession(session: Session): void {
    const before = (session.practiceOf ? this.result?.drill : this.result?.session) ?? null;
    const isSameGame = before?.id === session.id;
    // The element also fires an event for a record that it has just restored.
    if (isSameGame && isUnchanged(before, session)) return;
    if ((isSameGame || session.practiceOf) && this.syncFromStore()) return;
    this.saveSession(session, progressKey(before) !== progressKey(session));
  }

  private saveSession(session: Session, hasAdvanced: boolean): void {
    const { result } = this;
    const saves = (result?.saves ?? 0) + Number(hasAdvanced);
    if (hasAdvanced) this.notice = null;
    if (session.practiceOf) this.saveDrill(session, saves);
    else this.save(result && !hasAdvanced ? { ...result, session } : { ...this.store.resultOf(session), saves });
  }

  private saveDrill(session: Session, saves: number): void {
    const drill = session.outcome === 'playing' ? session : null;
    if (this.result && drill !== this.result.drill) this.save({ ...this.result, drill, saves, savedAt: Date.now() });
  }

  private save(next: GameResult): void {
    const { results } = this.store;
    // Without `ask-name` there is no list of results, so only the last game is of use.
    if (!this.activity.askName && this.result && this.result.session.id !== next.session.id) results.erase(this.result);
    results.save((this.result = next));
    this.onChange();
  }
}
