import type { SessionDetail } from '../../browser/events';
import { DRILL_PARENT, type GameElement } from '../../browser/game-element';
import { GAME_EVENTS } from '../../browser/game-events';
import { nearestName, warnOnce } from '../../browser/warnings';
import { GAME_NAMES, type Session } from '../../engine/games/names';
import { hidesMarks } from '../../engine/record/shown-sessions';

// Answers are shown a moment later, so that drawing the analysis never holds up the next question.
const ANSWER_DELAY_MS = 120;

// A script or a framework may still add the game after the page has loaded.
const WARNING_DELAY_MS = 1000;

const SOURCE_TAGS = [...GAME_NAMES, 'math-practice'].join();

/** Follows the game with a given id in the element's own document or shadow root. */
export class LiveSource {
  /** The latest record of the game. Drills are left out, and so is a game that shows marks only at the end. */
  session: Session | null = null;
  private currentId?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private warningTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly element: { readonly host: HTMLElement; readonly for?: string },
    private readonly onChange: () => void,
  ) {}

  /** The id in `for`, or empty text. */
  get id(): string {
    return String(this.element.for ?? '').trim();
  }

  /** The element with that id. */
  get game(): Partial<GameElement> | null | undefined {
    return this.root.getElementById?.(this.id) as Partial<GameElement> | null | undefined;
  }

  /** Listens until `signal` aborts. The game may arrive later, so the listeners are on the root. */
  connect(signal: AbortSignal): void {
    for (const type of GAME_EVENTS) this.root.addEventListener(type, this.onEvent, { capture: true, signal });
    addEventListener('load', () => this.checkIdSoon(), { signal });
    signal.addEventListener('abort', () => [this.timer, this.warningTimer].forEach(clearTimeout));
    void this.refresh();
  }

  /** Call before drawing. When `for` has changed, it asks the new game for its record. */
  syncId(): void {
    if (this.id !== this.currentId) void this.refresh();
  }

  /** Asks the game for its record, in case it began before this element was listening. */
  async refresh(): Promise<void> {
    const { id, game, session: before } = this;
    this.currentId = id;
    if (document.readyState === 'complete') this.checkIdSoon();
    const session = (await game?.getSession?.()) ?? null;
    // If an event arrived or `for` changed during the wait, this record is out of date.
    if (id === this.id && before === this.session)
      this.show(session?.practiceOf ? (game?.[DRILL_PARENT] ?? null) : session, 0);
  }

  private checkIdSoon(): void {
    clearTimeout(this.warningTimer);
    if (this.id && this.element.host.isConnected)
      this.warningTimer = setTimeout(() => this.checkId(), WARNING_DELAY_MS);
  }

  private checkId(): void {
    const ids = [...(this.root.querySelectorAll?.(SOURCE_TAGS) ?? [])].map(game => game.id).filter(Boolean);
    if (ids.includes(this.id)) return;
    const suggestion = nearestName(this.id, ids) ?? (ids.length === 1 ? ids[0] : undefined);
    warnOnce(this.element.host.localName, `for="${this.id}" matches no game's id.`, suggestion);
  }

  private get root(): Node & Partial<NonElementParentNode & ParentNode> {
    return this.element.host.getRootNode();
  }

  private readonly onEvent = (event: Event): void => {
    const session = (event as CustomEvent<SessionDetail | null>).detail?.session;
    if (!this.id || (event.target as Element).id !== this.id || !session || session.practiceOf) return;
    this.show(session, event.type === 'math-answer' ? ANSWER_DELAY_MS : 0);
  };

  private show(session: Session | null, delay: number): void {
    this.session = session && hidesMarks(session) ? null : session;
    clearTimeout(this.timer);
    if (delay) this.timer = setTimeout(this.onChange, delay);
    else this.onChange();
  }
}
