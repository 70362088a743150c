import type { EventEmitter } from '@stencil/core';
import { guardDoublePresses } from '../../browser/double-press';
import type { SessionDetail } from '../../browser/events';
import { Feature } from '../../browser/feature';
import { DRILL_PARENT, LMS_GRADING, type GameElement } from '../../browser/game-element';
import { randomText } from '../../browser/random-text';
import { parseJson } from '../../engine/core/json';
import { ok, type Result } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import type { CommonMove, Game, GameState, Setup } from '../../engine/record/game';
import { resultWith, type GameResult } from '../../engine/record/game-result';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import { PASS_MARK, readPassMark, type PassMark } from '../../engine/settings/pass-mark';
import { readSettings } from '../../engine/settings/read-settings';
import { DEFERRED } from '../deferred/feature';
import { rejectWith, warnOfMisspellings } from '../deferred/mistakes';
import { FORMS, usesForm } from '../form/feature';
import type { FormControl } from '../form/form-control';
import { View } from '../frame/view';
import type { Autostart } from './autostart';
import { CallQueue } from './call-queue';
import { EventQueue, type QueuedEvent } from './event-queue';
import { FocusManager, forwardFocus } from './focus';
import type { GameComponent, GameHandle, NextGame } from './game-handle';
import type { GameOptions } from './game-options';
import type { PracticeFeatures } from './practice-features';
import characterCss from '../character/character.css';
import gameCss from './game.css';
import { newIdAndStart } from './new-record';
import { isSparse, trustRecord, type OwnGame, type Unchecked } from './own-record';

const AUTOSTART = new Feature(() => import('./autostart'));

type SessionIn<State extends GameState> = State['session'];
type SetupFor<State extends GameState> = Setup<SessionIn<State>['settings']>;
type NextFor<State extends GameState> = NextGame<SessionIn<State>['settings']>;

/** Runs one engine game for an element: its settings, methods, events and pauses. */
export class GameController<State extends GameState<Session>, Move, Key extends string = never> {
  /** The running or finished game, or null before the first start. */
  state: State | null = null;
  /** During and after a drill, the finished game that it practises. */
  parent: SessionIn<State> | null = null;
  /** With `autostart`, whether `state` only shows the first question of a game that has not begun. */
  isPreview = false;
  readonly view: View<Key>;
  readonly practice?: PracticeFeatures<State, Move>;
  readonly focus: FocusManager = new FocusManager();
  /** Identifies the current screen. If the first half of a double press changes it, the second half is cancelled. */
  screenKey = '';
  private readonly events: EventQueue;
  private readonly calls: CallQueue = new CallQueue();
  private form?: FormControl;
  private autostart?: Autostart;

  constructor(
    readonly element: GameComponent,
    private readonly options: GameOptions<State, Move, Key>,
  ) {
    this.view = new View(element, options.english, [gameCss, characterCss, ...options.css]);
    this.practice = options.practice?.(this.view);
    this.events = new EventQueue(element);
    forwardFocus(element.host);
  }

  /** The game's moves. */
  get game(): Game<State, Move> {
    return this.practice?.adapt(this.options.game) ?? this.options.game;
  }

  /** The bridge's pass mark, or else the element's own. */
  get passMark(): PassMark {
    const { host, passMark } = this.element;
    return (host as GameElement)[LMS_GRADING]?.passMark ?? readPassMark(passMark);
  }

  /** The record so far, or null before the first game has begun. */
  get session(): SessionIn<State> | null {
    return this.state && !this.isPreview ? this.state.session : null;
  }

  /** The result of one of this game's records. */
  resultOf(session: SessionIn<State>): GameResult {
    return resultWith(this.options.marking, session, this.passMark);
  }

  /** Call from `connectedCallback`. */
  connect(): void {
    const signal = this.view.connect();
    warnOfMisspellings(this.element.host, signal);
    this.practice?.connect();
    document.addEventListener('visibilitychange', () => this.syncVisibility(), { signal });
    const root = this.element.host.shadowRoot as ShadowRoot;
    // An open dialog or panel counts as a change of screen too.
    guardDoublePresses(root, () => `${this.screenKey} ${root.querySelectorAll('[open]').length}`, signal);
    // An element that is off the page fires no events, so the pause from its removal is announced now.
    const { session } = this;
    if (session && session !== this.events.last) this.announce(this.element.mathProgress);
    this.syncVisibility();
  }

  /** Call from `disconnectedCallback`. */
  disconnect(): void {
    this.view.disconnect();
    this.play({ type: 'pause' });
  }

  /** Call from `componentDidRender`. Downloads start here, so that they never hold up a screen. */
  rendered(): void {
    const { view, element, session } = this;
    const root = element.host.shadowRoot as ShadowRoot;
    this.focus.after(root);
    this.practice?.load(this.state?.session);
    // This reads the whole list, so it is left out while answers are being drawn.
    if (session?.outcome !== 'playing') void this.options.load?.(element);
    this.followPage();
    const frame = root.querySelector('.frame') as Element;
    if (this.state || frame.scrollHeight > frame.clientHeight) view.use(DEFERRED);
    if (session) view.useTexts('results');
  }

  /** The settings for the next game, or the first that is bad. */
  rules(): Result<NextFor<State>> {
    const { game, element, options } = this;
    const table = { ...options.settings, ...game.settings };
    const all = readSettings<object>(options.marking ? { ...table, passMark: PASS_MARK } : table, element);
    const settings = all.ok ? readSettings(game.settings, { ...all.value, ...options.chosenRules?.() }) : all;
    if (!settings.ok) return settings;
    const { seed, player } = (all as { value: NextFor<State> }).value;
    return this.checked(settings.value, { seed, player, settings: settings.value });
  }

  /** What a new game with those settings begins from. */
  setupFor(next: NextFor<State>): SetupFor<State> {
    const memory = this.practice?.memory?.recall(next.player);
    return { ...next, ...newIdAndStart(), seed: next.seed ?? randomText(4), memory };
  }

  /** Ends any running game and starts the next. Rejects when a setting is bad, and changes nothing then. */
  start(): Promise<void> {
    return this.calls.run(() => this.startNow(), this.downloadFor(this.element));
  }

  /** Ends the running game. */
  end(): Promise<void> {
    return this.calls.run(() => this.play({ type: 'end' }));
  }

  /** The record so far. `snapshot` adds a running clock to it. */
  getSession(snapshot?: (state: State, now: number) => SessionIn<State>): Promise<SessionIn<State> | null> {
    return this.calls.run(() => this.session && (snapshot?.(this.state as State, performance.now()) ?? this.session));
  }

  /** Starts a game from a button. While an earlier start or restore is waiting, the press carries on with that game. */
  pressStart(): void {
    if (this.calls.isWaiting) void this.calls.run(() => document.hidden || this.play({ type: 'resume' }));
    // A list may turn out to be bad once its reader has loaded. The screen then says why.
    else this.start().catch(() => this.view.update());
  }

  /** Starts the next game from the New Game button, unless the page cancels `math-again`. */
  again(): void {
    const detail = this.detailFor((this.parent ?? this.session) as SessionIn<State>);
    if (!this.calls.isWaiting && !this.element.mathAgain.emit(detail).defaultPrevented) void this.start();
  }

  /** Resumes from a record. Rejects when it is bad, and changes nothing then. */
  async restore(input: unknown): Promise<void> {
    const record = parseJson(input) as Unchecked;
    const checks = DEFERRED.module
      ? undefined
      : isSparse(record)
        ? this.view.waitFor(DEFERRED)
        : DEFERRED.loadOrTimeOut();
    const download = this.downloadFor({ ...record?.settings });
    await this.calls.run(
      () => {
        const read = (DEFERRED.module?.readRecord ?? trustRecord)(record, this.game as OwnGame);
        const session = read.ok ? this.checked(read.value.settings, read.value) : read;
        return session.ok ? this.restoreNow(session.value) : rejectWith(this.view, session.error);
      },
      checks ? Promise.all([checks, download]) : download,
    );
  }

  /** Makes a move and fires its events. A `quiet` move fires no `math-progress`. */
  play(move: Move | CommonMove, quiet: boolean = false): void {
    const before = this.state;
    if (!before || this.isPreview) return;
    const state = this.game.move(before, move, performance.now());
    const { session } = state;
    this.show(state, false);
    if (session === before.session) return;
    const { mathAnswer, mathEnd, mathProgress } = this.element;
    const attempt = session.attempts[before.session.attempts.length];
    const events: QueuedEvent[] = [];
    const detail = this.detailFor(session);
    if (attempt) {
      this.practice?.remember(session, memory => memory.saveAnswer(session, attempt as SumAttempt));
      events.push({ event: mathAnswer, detail: { ...detail, attempt } as SessionDetail });
    }
    if (session.outcome !== 'playing') {
      this.options.ended?.(session);
      events.push({ event: mathEnd, detail });
    } else if (!attempt && !quiet) events.push({ event: mathProgress, detail });
    this.events.fire(...events);
  }

  /** The downloads that a game with some settings must wait for. A form's code is one, or the mark could be lost. */
  downloadFor(settings: object): Promise<unknown> | undefined {
    const form = this.element.name && this.view.waitFor(FORMS);
    const waits = [this.options.load?.(settings), this.practice?.waitFor(settings), form];
    return waits.some(Boolean) ? Promise.all(waits) : undefined;
  }

  /** Puts a game in the place of the last, and announces it. `parent` is the game that a drill practises. */
  begin(state: State, parent: SessionIn<State> | null, event: EventEmitter<SessionDetail>): void {
    this.isPreview = false;
    this.parent = parent;
    Object.assign(this.element.host, { [DRILL_PARENT]: parent });
    this.show(state, true);
    this.announce(event);
    this.syncVisibility();
  }

  /** Draws a state. `fresh` says that it is another game's. */
  show(state: State, fresh: boolean): void {
    this.state = state;
    this.options.changed?.(state, fresh);
    // Drawing may wait for an element inside, and a listener may submit the form at once.
    this.form?.update();
    this.view.update();
  }

  /** Fires an event with the record so far. */
  announce(event: EventEmitter<SessionDetail>): void {
    this.events.fire({ event, detail: this.detailFor(this.session as SessionIn<State>) });
  }

  /** Pauses a game that cannot be seen, and resumes one that need not wait for the player. */
  syncVisibility(): void {
    if (document.visibilityState === 'hidden' || !this.element.host.isConnected) this.play({ type: 'pause' });
    else if (!this.options.waitsForResume) this.play({ type: 'resume' });
  }

  /** Loads and runs what `autostart` and a form need. */
  private followPage(): void {
    const { view, element } = this;
    const handle = this as object as GameHandle;
    if (element.autostart !== undefined) (this.autostart ??= view.use(AUTOSTART)?.autostartFor(handle))?.rendered();
    if (usesForm(element)) this.form ??= view.use(FORMS)?.formControlFor(handle);
    this.form?.rendered();
  }

  private detailFor(session: SessionIn<State>): SessionDetail {
    return { session, result: this.resultOf(this.parent ?? session) };
  }

  private async startNow(): Promise<void> {
    // The settings may have changed during a wait.
    if (this.options.load?.(this.element)) return this.start();
    const rules = this.rules();
    if (!rules.ok) return rejectWith(this.view, rules.error);
    // A `math-end` listener may call `start()` while another `start()` is ending the game. Only one new game begins.
    const dispatching = this.events.current;
    const id = dispatching && dispatching.outcome !== 'playing' ? dispatching.id : this.state?.session.id;
    if (this.state?.session.id === id) this.play({ type: 'end' });
    if (this.state?.session.id !== id) return;
    this.begin(this.game.start(this.setupFor(rules.value), performance.now()), null, this.element.mathStart);
  }

  private restoreNow(session: SessionIn<State>): void {
    // When a drill is restored right after the game that it practises, that game's result is shown after the drill.
    const graded = this.parent ?? this.state?.session;
    const parent = graded && graded.id === session.practiceOf ? graded : null;
    this.options.restoring?.(session);
    this.begin(this.game.restore(session, performance.now()), parent, this.element.mathProgress);
  }

  private checked<T>(settings: SessionIn<State>['settings'], value: T): Result<T> {
    const check = this.options.check?.() ?? this.game.check?.(settings);
    return check && !check.ok ? check : ok(value);
  }
}
