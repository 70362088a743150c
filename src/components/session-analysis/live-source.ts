import type { SessionDetail } from '../../browser/events';
import { GAME_EVENTS, type GameElement } from '../../browser/game-element';
import type { Session } from '../../engine/games/lookup';

// Answers are shown a moment later, so that drawing the analysis never holds up the next question.
const ANSWER_DELAY_MS = 120;

/** Follows the game with a given id in the element's own document or shadow root. */
export class LiveSource {
  /** The latest record of the game. Drills are left out. */
  session: Session | null = null;
  private followedId?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly element: { readonly host: HTMLElement; readonly for?: string },
    private readonly onChange: () => void,
  ) {}

  /** The id in `for`, or empty text. */
  get id(): string {
    return String(this.element.for ?? '').trim();
  }

  /** Listens until `signal` aborts. The game may arrive later, so the listeners sit on the root. */
  connect(signal: AbortSignal): void {
    for (const type of GAME_EVENTS) this.root.addEventListener(type, this.onEvent, { capture: true, signal });
    signal.addEventListener('abort', () => clearTimeout(this.timer));
    void this.catchUp();
  }

  /** Call before drawing. When `for` has changed, it asks the new game for its record. */
  followId(): void {
    if (this.id !== this.followedId) void this.catchUp();
  }

  /** Asks the game for its record, in case it began before this element was listening. */
  private async catchUp(): Promise<void> {
    const { id, session: before } = this;
    this.followedId = id;
    const game = this.root.getElementById?.(id) as Partial<GameElement> | null | undefined;
    const session = (await game?.getSession?.()) ?? null;
    // If an event arrived or `for` changed during the wait, this record is out of date.
    if (id === this.id && before === this.session && !session?.practiceOf) this.take(session, 0);
  }

  private get root(): Node & Partial<NonElementParentNode> {
    return this.element.host.getRootNode();
  }

  private readonly onEvent = (event: Event): void => {
    const session = (event as CustomEvent<SessionDetail | null>).detail?.session;
    if (!this.id || (event.target as Element).id !== this.id || !session || session.practiceOf) return;
    this.take(session, event.type === 'math-answer' ? ANSWER_DELAY_MS : 0);
  };

  private take(session: Session | null, delay: number): void {
    this.session = session;
    clearTimeout(this.timer);
    if (delay) this.timer = setTimeout(this.onChange, delay);
    else this.onChange();
  }
}
