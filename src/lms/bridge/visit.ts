import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { GAME_EVENTS, type GameElement } from '../../browser/game-element';
import type { MemoryStore } from '../../browser/memory-store';
import { lmsRulesFor } from '../../engine/games/marking';
import type { Attempt, Session } from '../../engine/games/names';
import { Gradebook, type Goal } from './gradebook';
import { IdleWatch } from './idle-watch';
import type { Lms } from './api/lms';
import { messageFor } from './notice/message';
import type { Notice } from './notice/notice';
import { Outbox } from './outbox';
import { fillUnsetRules, isSameTask, pauseNow } from './page-game';
import { Saver } from './saver';

type GameEvent = CustomEvent<SessionDetail & Partial<AnswerDetail>>;

/** Whether the pupil has nothing to answer just now, so that a save stalls nobody. */
function isBreak(session: Session): boolean {
  return session.outcome !== 'playing' || lmsRulesFor(session.game).isBreak(session);
}

/** A pupil's visit to a graded activity, from launch to close. It resumes the page's game, follows it and saves it. */
export class Visit {
  /** Keeps the pupil's facts in the suspend data. */
  readonly memoryStore: MemoryStore = {
    load: () => this.book.memory,
    save: (_, memory) => {
      this.book.remember(memory ?? undefined);
      void this.outbox.change({ memory });
      if (memory) this.saver.soon();
      else this.saver.now();
    },
  };
  private readonly book: Gradebook;
  private readonly outbox: Outbox;
  /** Settles once the work of earlier visits has been taken up. */
  private readonly recovered: Promise<void>;
  private readonly idle: IdleWatch;
  private readonly saver: Saver = new Saver(() => this.save());
  private readonly listeners: AbortController = new AbortController();
  private game?: GameElement;
  private last?: Session;
  private isFreshStart: boolean;
  /** Whether this visit took up results from an earlier one. */
  private hasEarlier: boolean = false;
  private failures: number = 0;
  private hasStopped: boolean = false;

  constructor(
    private readonly lms: Lms,
    private readonly goal: Goal,
    private readonly notice: Notice,
  ) {
    this.outbox = new Outbox(lms);
    this.book = new Gradebook(lms, goal, this.outbox);
    this.idle = new IdleWatch(lms.presence, () => this.stopIfStale());
    this.isFreshStart = this.book.damaged;
    const options = { capture: true, signal: this.listeners.signal };
    for (const type of GAME_EVENTS) addEventListener(type, event => this.hear(event as GameEvent), options);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => this.noteInput(), options);
    // Listening on the window makes this run after the game, which listens on the document, has paused.
    addEventListener('visibilitychange', () => this.followVisibility(), { signal: options.signal });
    addEventListener('blur', () => this.noteBlur(), { signal: options.signal });
    addEventListener('beforeunload', event => this.askBeforeLeaving(event), options);
    this.saver.now();
    this.recovered = this.recover();
  }

  /** Follows a game, and takes it back to where the pupil was. */
  async follow(game: GameElement): Promise<void> {
    this.game = game;
    await customElements.whenDefined(game.localName);
    fillUnsetRules(game);
    await this.recovered;
    const running = await game.getSession();
    const saved = this.book.game;
    if (running) {
      // The game began before this script loaded, so its events were missed.
      if (running.id !== this.last?.id) this.take(running, running.id === saved?.id ? [] : running.attempts);
    } else if (saved && !(await this.resume(game, saved))) {
      this.book.dropGame();
      this.isFreshStart = true;
      this.tell();
    }
  }

  /** Saves for the last time, and ends the visit. */
  close(): void {
    if (this.game && this.book.game) pauseNow(this.game);
    this.listeners.abort();
    this.saver.flush();
    this.saver.stop();
    // Finishing makes some LMSs store every value again, the old mark too.
    if (!this.stopIfStale()) this.book.finish();
  }

  private async recover(): Promise<void> {
    await this.book.recover();
    if (this.outbox.earlier.length === 0) return;
    this.hasEarlier = this.outbox.hasResults;
    this.saver.now();
  }

  private askBeforeLeaving(event: BeforeUnloadEvent): void {
    // By `pagehide` it is too late to store the game's clock on the device.
    if (this.game && this.book.game) pauseNow(this.game);
    this.saver.flush();
    if (!this.outbox.hasResults || (this.failures === 0 && !this.hasStopped)) return;
    event.preventDefault();
    // Chrome before 119 asks only when this is set.
    event.returnValue = true;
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

  private noteInput(): void {
    this.saver.noteInput();
    this.idle.noteActivity();
  }

  /** The pupil may be pressing the LMS's exit button, and a page that is closing cannot wait for the server. */
  private noteBlur(): void {
    this.saver.flush();
    this.book.noteAbsence();
  }

  private hear({ type, target, detail }: GameEvent): void {
    if (target !== this.game) return;
    if (type === 'math-start') {
      this.isFreshStart = false;
      this.book.noteAbsence();
    }
    // A screen reader can play without pressing a key or the screen.
    if (type === 'math-start' || detail.attempt) this.idle.noteActivity();
    this.take(detail.session, detail.attempt ? [detail.attempt] : []);
  }

  private take(session: Session, attempts: readonly Attempt[]): void {
    // Drills are never reported. The last answer and the end of a game carry the same record, which is taken once.
    if (session.practiceOf !== undefined || session === this.last) return;
    this.stopIfStale();
    this.last = session;
    this.book.record(session);
    void this.outbox.addRecord(session, attempts).then(() => this.tell());
    if (document.hidden || isBreak(session)) this.saver.now();
    else this.saver.soon();
    this.tell();
    if (session.outcome !== 'playing') this.notice.reveal();
  }

  private followVisibility(): void {
    if (this.stopIfStale()) return;
    if (document.hidden) this.saver.flush();
    // Another page may have written meanwhile, and a save made while hidden may not have arrived.
    else if (this.last) this.saver.soon();
  }

  /** Gives whether nothing is left to try again. */
  private save(): boolean {
    if (this.stopIfStale()) return true;
    const saved = this.book.save();
    this.failures = saved ? 0 : this.failures + 1;
    if (!this.stopIfStale()) this.tell();
    return saved;
  }

  /**
   * Without reading back, a page knows only the values from launch. So once the pupil has been away, and all their
   * work is stored, it stops saving: it could only replace what they have done elsewhere. Gives whether it has stopped.
   */
  private stopIfStale(): boolean {
    if (this.hasStopped || this.lms.canReadBack || !this.idle.wasAway() || this.outbox.hasResults)
      return this.hasStopped;
    this.hasStopped = true;
    this.tell();
    this.notice.reveal();
    return true;
  }

  private tell(): void {
    const { last, isFreshStart, failures, hasStopped, hasEarlier, outbox } = this;
    const { best, hasPassed, isSuperseded } = this.book;
    const saving = {
      failures,
      hasStopped,
      isSuperseded,
      hasEarlier,
      hasUnsaved: outbox.hasResults,
      isOnDevice: outbox.isStored,
    };
    this.notice.show(messageFor({ last, best, hasPassed, isFreshStart, ...this.goal, ...saving }), outbox);
  }
}
