import type { AnswerDetail, SessionDetail } from '../browser/events';
import { GAME_EVENTS, type GameElement } from '../browser/game-element';
import { definitionOf, type Attempt, type Session } from '../engine/games/lookup';
import { Gradebook } from './gradebook';
import type { Lms } from './lms';
import type { Notice } from './notice';
import { fillUnsetRules, isSameTask, pauseNow } from './page-game';
import type { PassMark } from './pass-mark';
import { Saver } from './saver';

type GameEvent = CustomEvent<SessionDetail & Partial<AnswerDetail>>;

/** Whether the pupil has nothing to answer just now, so that a save stalls nobody. */
function isBreak(session: Session): boolean {
  return session.outcome !== 'playing' || definitionOf(session.game).lms.isBreak(session);
}

/** A pupil's visit to a graded activity, from launch to close. It resumes the page's game, follows it and saves it. */
export class Visit {
  private readonly book: Gradebook;
  private readonly saver: Saver = new Saver(() => this.save());
  private readonly listeners: AbortController = new AbortController();
  private readonly began: number = performance.now();
  private game?: GameElement;
  private last?: Session;

  constructor(
    lms: Lms,
    passMark: PassMark,
    private readonly notice: Notice,
  ) {
    this.book = new Gradebook(lms, passMark);
    if (this.book.damaged) notice.show('lmsFreshStart');
    const options = { capture: true, signal: this.listeners.signal };
    for (const type of GAME_EVENTS) addEventListener(type, event => this.hear(event as GameEvent), options);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => this.saver.noteInput(), options);
    // Listening on the window makes this run after the game, which listens on the document, has paused.
    addEventListener('visibilitychange', () => this.followVisibility(), { signal: options.signal });
    this.saver.now();
  }

  /** Follows a game, and takes it back to where the pupil was. */
  async follow(game: GameElement): Promise<void> {
    this.game = game;
    await customElements.whenDefined(game.localName);
    fillUnsetRules(game);
    const running = await game.getSession();
    const saved = this.book.game;
    if (running) {
      // The game began before this script loaded, so its events were missed.
      if (running.id !== this.last?.id) this.take(running, running.id === saved?.id ? [] : running.attempts);
    } else if (saved && !(await this.resume(game, saved))) {
      this.book.dropGame();
      this.notice.show('lmsFreshStart');
    }
  }

  /** Saves for the last time. */
  close(): void {
    if (this.game && this.book.game) pauseNow(this.game);
    this.listeners.abort();
    this.saver.flush();
    this.saver.stop();
    this.book.close(performance.now() - this.began);
  }

  private async resume(game: GameElement, saved: Session): Promise<boolean> {
    return (
      isSameTask(game, saved) &&
      game.restore(saved).then(
        () => true,
        () => false,
      )
    );
  }

  private hear({ type, target, detail }: GameEvent): void {
    if (target !== this.game) return;
    if (type === 'math-start') this.notice.clear('lmsSaved', 'lmsFreshStart');
    this.take(detail.session, detail.attempt ? [detail.attempt] : []);
  }

  private take(session: Session, attempts: readonly Attempt[]): void {
    // Drills are never reported. The last answer and the end of a game carry the same record, which is taken once.
    if (session.practiceOf !== undefined || session === this.last) return;
    this.last = session;
    this.book.record(session, attempts);
    if (document.hidden || isBreak(session)) this.saver.now();
    else this.saver.soon();
  }

  private followVisibility(): void {
    if (document.hidden) this.saver.flush();
    // A hidden page cannot wait for the server, so a save made there may not have arrived.
    else if (this.last) this.saver.soon();
  }

  private save(): boolean {
    const saved = this.book.save();
    const isOver = this.last !== undefined && this.last.outcome !== 'playing';
    if (!saved) this.notice.show('lmsNotSaved');
    else if (isOver) this.notice.show('lmsSaved');
    else this.notice.clear('lmsNotSaved');
    return saved;
  }
}
