import type { AnswerDetail, SessionDetail } from '../../browser/events';
import type { GameElement } from '../../browser/game-element';
import { GAME_EVENTS } from '../../browser/game-events';
import type { MemoryStore } from '../../browser/memory-store';
import { lmsRulesFor } from '../../engine/games/marking';
import type { Attempt, Session } from '../../engine/games/names';
import { Gradebook, type GradingOptions } from './gradebook';
import { IdleWatch } from './idle-watch';
import type { Lms } from './api/lms';
import { messageFor } from './notice/message';
import type { Notice } from './notice/notice';
import { Outbox } from './outbox';
import { fillUnsetRules, pauseNow, resumableRecord, whenParsed } from './page-game';
import { Saver } from './saver';

type GameEvent = CustomEvent<SessionDetail & Partial<AnswerDetail>>;

/** Whether the pupil has nothing to answer just now, so that a save stalls nobody. */
function isBreak(session: Session): boolean {
  return session.outcome !== 'playing' || lmsRulesFor(session.game).isBreak(session);
}

/** A pupil's visit to a graded activity, from launch to close. It resumes the page's game, follows it and saves it. */
export class Visit {
  /** Stores the pupil's fact memory in the suspend data. */
  readonly memoryStore: MemoryStore = {
    load: () => this.gradebook.memory,
    save: (_, memory) => {
      this.gradebook.setMemory(memory ?? undefined);
      void this.outbox.change({ memory });
      if (memory) this.saver.saveSoon();
      else this.saver.saveNow();
    },
  };
  private readonly gradebook: Gradebook;
  private readonly outbox: Outbox;
  /** Settles once the work of earlier visits has been merged. */
  private readonly recovered: Promise<void>;
  private readonly idle: IdleWatch;
  private readonly saver: Saver = new Saver(() => this.save());
  private readonly listeners: AbortController = new AbortController();
  private game?: GameElement;
  private lastSession?: Session;
  private isFreshStart: boolean;
  /** Whether this visit recovered results from an earlier one. */
  private hasEarlier: boolean = false;
  private failures: number = 0;
  private hasStopped: boolean = false;

  constructor(
    private readonly lms: Lms,
    private readonly grading: GradingOptions,
    private readonly notice: Notice,
  ) {
    this.outbox = new Outbox(lms);
    this.gradebook = new Gradebook(lms, grading, this.outbox);
    this.idle = new IdleWatch(lms.presence, () => this.stopIfStale());
    this.isFreshStart = this.gradebook.damaged;
    const options = { capture: true, signal: this.listeners.signal };
    for (const type of GAME_EVENTS) addEventListener(type, event => this.onGameEvent(event as GameEvent), options);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => this.noteInput(), options);
    // Listening on the window makes this run after the game, which listens on the document, has paused.
    addEventListener('visibilitychange', () => this.onVisibilityChange(), { signal: options.signal });
    addEventListener('blur', () => this.onBlur(), { signal: options.signal });
    addEventListener('beforeunload', event => this.askBeforeLeaving(event), options);
    this.saver.saveNow();
    // Recovered games are judged by the pass mark, which may be on a tag that comes after the script.
    this.recovered = whenParsed().then(() => this.recover());
  }

  /** Starts tracking a game, and resumes it where the pupil left off. */
  async attach(game: GameElement): Promise<void> {
    this.game = game;
    await customElements.whenDefined(game.localName);
    fillUnsetRules(game);
    await this.recovered;
    const running = await game.getSession();
    const saved = this.gradebook.game;
    if (running) {
      // The game began before this script loaded, so its events were missed.
      if (running.id !== this.lastSession?.id) this.record(running, running.id === saved?.id ? [] : running.attempts);
    } else if (saved && !(await this.resume(game, saved))) {
      this.gradebook.abandonGame();
      this.isFreshStart = true;
      this.updateNotice();
    }
  }

  /** Saves for the last time, and ends the visit. */
  close(): void {
    if (this.game && this.gradebook.game) pauseNow(this.game);
    this.listeners.abort();
    this.saver.flush();
    this.saver.cancel();
    // Some LMSs store every value again on finish, which would write back a stale mark.
    if (!this.stopIfStale()) this.gradebook.finish();
  }

  private async recover(): Promise<void> {
    await this.gradebook.recover();
    if (this.outbox.earlier.length === 0) return;
    this.hasEarlier = this.outbox.hasResults;
    this.saver.saveNow();
  }

  private askBeforeLeaving(event: BeforeUnloadEvent): void {
    // By `pagehide` it is too late to store the game's clock on the device.
    if (this.game && this.gradebook.game) pauseNow(this.game);
    this.saver.flush();
    if (!this.outbox.hasResults || (this.failures === 0 && !this.hasStopped)) return;
    event.preventDefault();
    // Chrome before 119 asks only when this is set.
    event.returnValue = true;
  }

  private async resume(game: GameElement, saved: Session): Promise<boolean> {
    const session = resumableRecord(game, saved);
    return (
      session !== null &&
      game.restore(session).then(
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
  private onBlur(): void {
    this.saver.flush();
    this.gradebook.forceReadBack();
  }

  private onGameEvent({ type, target, detail }: GameEvent): void {
    if (target !== this.game) return;
    if (type === 'math-start') {
      this.isFreshStart = false;
      this.gradebook.forceReadBack();
    }
    // A screen reader can play without pressing a key or the screen.
    if (type === 'math-start' || detail.attempt) this.idle.noteActivity();
    this.record(detail.session, detail.attempt ? [detail.attempt] : []);
  }

  private record(session: Session, attempts: readonly Attempt[]): void {
    // Drills are never reported. The last answer and the end of a game carry the same record, which is recorded once.
    if (session.practiceOf !== undefined || session === this.lastSession) return;
    this.stopIfStale();
    this.lastSession = session;
    this.gradebook.record(session);
    void this.outbox.addRecord(session, attempts).then(() => this.updateNotice());
    if (document.hidden || isBreak(session)) this.saver.saveNow();
    else this.saver.saveSoon();
    this.updateNotice();
    if (session.outcome !== 'playing') this.notice.reveal();
  }

  private onVisibilityChange(): void {
    if (this.stopIfStale()) return;
    if (document.hidden) this.saver.flush();
    // Another page may have written meanwhile, and a save made while hidden may not have arrived.
    else if (this.lastSession) this.saver.saveSoon();
  }

  /** Returns false if the save should be retried. */
  private save(): boolean {
    if (this.stopIfStale()) return true;
    const saved = this.gradebook.save();
    this.failures = saved ? 0 : this.failures + 1;
    if (!this.stopIfStale()) this.updateNotice();
    return saved;
  }

  /**
   * An LMS that cannot be read back gives only the values from launch. So once the pupil has been away and all their
   * work is saved, this page stops saving, or it could overwrite work done elsewhere. Returns whether it has stopped.
   */
  private stopIfStale(): boolean {
    if (this.hasStopped || this.lms.canReadBack || !this.idle.wasAway() || this.outbox.hasResults)
      return this.hasStopped;
    this.hasStopped = true;
    this.updateNotice();
    this.notice.reveal();
    return true;
  }

  private updateNotice(): void {
    const { lastSession, isFreshStart, failures, hasStopped, hasEarlier, outbox } = this;
    const { best, hasPassed, isSuperseded } = this.gradebook;
    const saving = {
      failures,
      hasStopped,
      isSuperseded,
      hasEarlier,
      hasUnsaved: outbox.hasResults,
      isOnDevice: outbox.isStored,
    };
    this.notice.show(messageFor({ lastSession, best, hasPassed, isFreshStart, ...this.grading, ...saving }), outbox);
  }
}
