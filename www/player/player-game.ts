import type { DownloadDetail, SessionDetail } from '../../src/browser/events';
import { GAME_EVENTS, type GameElement } from '../../src/browser/game-element';
import { saveResults } from '../../src/browser/save-results';
import type { Session } from '../../src/engine/games/lookup';
import type { Activity } from '../shared/activity';
import type { Progress, ProgressStore } from './progress-store';

/** One player's game: its element, and their progress, which it stores after each change. */
export class PlayerGame {
  readonly element: GameElement;
  progress: Progress | null = null;

  constructor(
    { game, attributes }: Activity,
    readonly player: string,
    private readonly store: ProgressStore,
    private readonly changed: () => void,
  ) {
    const size = attributes.size?.trim().toLowerCase() || 'fill';
    this.element = document.createElement(game) as HTMLElement as GameElement;
    for (const [name, value] of Object.entries({ ...attributes, size, player })) this.element.setAttribute(name, value);
    if (!player) this.element.removeAttribute('player');
    for (const type of GAME_EVENTS) {
      this.element.addEventListener(type, event => this.note((event as CustomEvent<SessionDetail>).detail.session));
    }
    this.element.addEventListener('math-download', event => {
      const { sessions } = (event as CustomEvent<DownloadDetail>).detail;
      if (sessions.some(({ id }) => id === this.result?.id)) this.markHandedIn();
    });
  }

  /** The game that counts, once it is over. */
  get result(): Session | null {
    return this.progress && this.progress.session.outcome !== 'playing' ? this.progress.session : null;
  }

  /** Carries on from the stored progress. Gives false when that cannot be opened. */
  async resume(): Promise<boolean> {
    const kept = this.store.progressOf(this.player);
    if (kept === null || kept === 'damaged') return kept === null;
    this.progress = kept;
    try {
      await this.element.restore(kept.session);
    } catch {
      this.progress = null;
      return false;
    }
    // A drill that cannot be opened leaves the result on show, and can be begun again.
    if (kept.drill) await this.element.restore(kept.drill).catch(() => undefined);
    return true;
  }

  /** Stores what has changed since the last event, such as the time left. */
  async storeLatest(): Promise<void> {
    const session = await this.element.getSession();
    if (session) this.note(session);
  }

  /** Saves the finished game to a file. */
  handIn(): void {
    if (!this.result) return;
    saveResults([this.result]);
    this.markHandedIn();
  }

  private markHandedIn(): void {
    if (this.progress) this.keep({ ...this.progress, handedIn: true });
  }

  private note(session: Session): void {
    const before = this.progress;
    if (!session.practiceOf) {
      this.keep({ session, drill: null, handedIn: before?.session.id === session.id && before.handedIn });
    } else if (before) {
      this.keep({ ...before, drill: session.outcome === 'playing' ? session : null });
    }
  }

  private keep(progress: Progress): void {
    this.progress = progress;
    this.store.keep(this.player, progress);
    this.changed();
  }
}
