import type { SessionDetail } from '../../src/browser/events';
import { GAME_EVENTS, type GameElement } from '../../src/browser/game-element';
import type { Session } from '../../src/engine/games/lookup';
import { workOf, type KeptResult } from '../hand-in/result-store';
import type { Activity } from '../shared/activity';
import type { ActivityStore } from './activity-store';

/** The key of a text that tells a player what has happened to their game. */
export type GameNotice = 'playNotResumed' | 'playRewound' | 'playCaughtUp';

const allWorkOf = ({ session, drill }: KeptResult): string => workOf(session) + workOf(drill);

const isUnchanged = (a: Session, b: Session): boolean => a.revision === b.revision && a.activeMs === b.activeMs;

/** One player's game: its element, and its record, which it stores after each change. */
export class PlayerGame {
  readonly element: GameElement;
  kept: KeptResult | null = null;
  /** It lasts until the player has answered again. */
  notice: GameNotice | null = null;
  /** The text that this page last stored. */
  private written: string | null = null;

  constructor(
    private readonly activity: Activity,
    readonly player: string,
    private readonly store: ActivityStore,
    private readonly changed: () => void,
  ) {
    const { game, attributes } = activity;
    const size = attributes.size?.trim().toLowerCase() || 'fill';
    this.element = document.createElement(game) as HTMLElement as GameElement;
    for (const [name, value] of Object.entries({ ...attributes, size, player })) this.element.setAttribute(name, value);
    if (!player) this.element.removeAttribute('player');
    for (const type of GAME_EVENTS) {
      this.element.addEventListener(type, event => this.note((event as CustomEvent<SessionDetail>).detail.session));
    }
  }

  /** Whether a game or a drill is running. */
  get isPlaying(): boolean {
    return Boolean(this.kept?.drill) || this.kept?.session.outcome === 'playing';
  }

  /** Carries on from a stored game, or from none. */
  async resume(kept: KeptResult | null, notice: GameNotice | null): Promise<void> {
    Object.assign(this, { kept, notice });
    try {
      if (kept) await this.element.restore(kept.session);
      // A drill that cannot be opened leaves the result on show, and can be begun again.
      if (kept?.drill) await this.element.restore(kept.drill).catch(() => (this.kept = { ...kept, drill: null }));
    } catch {
      Object.assign(this, { kept: null, notice: 'playNotResumed' });
    }
    this.changed();
  }

  /** Stores what has changed since the last event, such as the time left. */
  async storeLatest(): Promise<void> {
    const session = await this.element.getSession();
    if (session) this.note(session);
  }

  /** Takes up what another copy of the page has done to this game. Gives whether this copy was behind. */
  catchUp(): boolean {
    const { kept, store } = this;
    const latest = kept && store.results.textOf(kept.session) !== this.written && store.results.latest(kept);
    if (!latest) return false;
    if (allWorkOf(latest) === allWorkOf(kept)) {
      this.kept = { ...kept, handedIn: latest.handedIn };
      return false;
    }
    // A hidden copy waits until it is seen. Otherwise it would keep up with every answer in the other tab.
    if (!document.hidden) void this.resume(latest, 'playCaughtUp');
    return true;
  }

  private note(session: Session): void {
    const { kept } = this;
    const before = (session.practiceOf ? kept?.drill : kept?.session) ?? null;
    const isSameGame = before?.id === session.id;
    // The element also announces a record that it was given to restore.
    if (isSameGame && isUnchanged(before, session)) return;
    if ((isSameGame || session.practiceOf) && this.catchUp()) return;
    const isSameWork = workOf(before) === workOf(session);
    if (!isSameWork) this.notice = null;
    if (session.practiceOf) this.noteDrill(session);
    else this.keep(kept && isSameWork ? { ...kept, session } : this.store.resultOf(session));
  }

  private noteDrill(session: Session): void {
    const drill = session.outcome === 'playing' ? session : null;
    if (this.kept && drill !== this.kept.drill) this.keep({ ...this.kept, drill, savedAt: Date.now() });
  }

  private keep(next: KeptResult): void {
    const { results } = this.store;
    // Without `ask-name` there is no list of results, so only the last game is of use.
    if (!this.activity.askName && this.kept && this.kept.session.id !== next.session.id) results.erase(this.kept);
    results.keep((this.kept = next));
    this.written = results.textOf(next.session);
    this.changed();
  }
}
