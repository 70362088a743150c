import { GAME_EVENTS } from '../../src/browser/game-events';
import { saveResults } from '../../src/browser/save-results';
import type { Session } from '../../src/engine/session';
import type { Activity } from '../shared/activity';
import { el } from '../shared/dom';
import type { Progress, Shelf } from './shelf';

/** A game's element, as far as the page uses it. */
interface GameElement extends HTMLElement {
  start(): Promise<void>;
  getSession(): Promise<Session | null>;
  restore(session: Session): Promise<void>;
}

/** One player's time at the game: their element, and their progress, which it keeps on the shelf. */
export class Turn {
  readonly game: GameElement;
  progress: Progress | null = null;

  constructor(
    { game, attributes }: Activity,
    readonly player: string,
    private readonly shelf: Shelf,
    private readonly changed: () => void,
  ) {
    const size = attributes.size?.trim().toLowerCase() || 'fill';
    this.game = el(game as 'div', { ...attributes, size, player: player || null }) as HTMLElement as GameElement;
    for (const type of GAME_EVENTS) {
      this.game.addEventListener(type, event => this.note((event as CustomEvent<{ session: Session }>).detail.session));
    }
    this.game.addEventListener('math-download', event => {
      const { sessions } = (event as CustomEvent<{ sessions: readonly Session[] }>).detail;
      if (sessions.some(({ id }) => id === this.result?.id)) this.markHandedIn();
    });
  }

  /** The game that counts, once it is over. */
  get result(): Session | null {
    return this.progress && this.progress.session.outcome !== 'playing' ? this.progress.session : null;
  }

  /** Carries on from the shelf. Gives false when what is there cannot be opened. */
  async resume(): Promise<boolean> {
    const kept = this.shelf.progressOf(this.player);
    if (kept === null || kept === 'damaged') return kept === null;
    this.progress = kept;
    try {
      await this.game.restore(kept.session);
    } catch {
      this.progress = null;
      return false;
    }
    // A drill that cannot be opened leaves the result on show, and can be begun again.
    if (kept.drill) await this.game.restore(kept.drill).catch(() => undefined);
    return true;
  }

  /** Keeps what no event has told yet, such as the time left. */
  async catchUp(): Promise<void> {
    const session = await this.game.getSession();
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
    this.shelf.keep(this.player, progress);
    this.changed();
  }
}
