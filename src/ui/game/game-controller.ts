import type { EventEmitter } from '@stencil/core';
import { guardDoublePresses } from '../../browser/double-press';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { DRILL_PARENT } from '../../browser/game-element';
import { randomText } from '../../browser/random-text';
import { fail, ok, type Result } from '../../engine/core/result';
import type { RecordShape } from '../../engine/definition/game-parts';
import type { Session } from '../../engine/games/names';
import type { CommonMove, Game, GameState, Setup } from '../../engine/record/game';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import { readCommonFields, readGameFields } from '../../engine/reports/record-fields';
import { readSettings } from '../../engine/settings/read-settings';
import { attributesIn, type ElementSettings } from '../../engine/settings/roles';
import type { English } from '../../locales/message';
import { DEFERRED } from '../deferred/feature';
import { rejectWith, warnOfMisspellings } from '../deferred/mistakes';
import type { Css } from '../frame/styles';
import { View, type ViewElement } from '../frame/view';
import { CallQueue } from './call-queue';
import { EventQueue } from './event-queue';
import { FocusManager, forwardFocus } from './focus';
import type { PracticeFeatures } from './practice-features';
import gameCss from './game.css';
import { newIdAndStart } from './new-record';

/** What a game's Stencil class gives its controller, beside a property for each setting. */
export interface GameComponent extends ViewElement {
  readonly mathStart: EventEmitter<SessionDetail>;
  readonly mathAnswer: EventEmitter<AnswerDetail>;
  readonly mathProgress: EventEmitter<SessionDetail>;
  readonly mathEnd: EventEmitter<SessionDetail>;
  readonly mathAgain: EventEmitter<SessionDetail>;
}

/** An element's own game, texts and styles, and the hooks that only some games need. */
export interface GameOptions<State extends GameState, Move, Key extends string> {
  /** The game's moves, without adaptive play. */
  readonly game: Game<State, Move>;
  readonly settings: ElementSettings;
  readonly record: RecordShape<State['session']>;
  /** The English texts of the game's own screens. */
  readonly english: English<Key>;
  /** The style sheets of those screens. */
  readonly css: readonly Css[];
  /** Starts loading the code without which some settings cannot be played. Gives the wait, if there is one. */
  readonly load?: (settings: object) => Promise<unknown> | undefined;
  /** Rules that the player chose, on top of the attributes. */
  readonly chosenRules?: () => object;
  /** Called with a record that is about to be restored, to apply the rules that its player chose. */
  readonly restoring?: (session: State['session']) => void;
  /** Whether a paused game waits for the player. Other games resume as soon as they are visible. */
  readonly waitsForResume?: boolean;
  /** For games that take `teach`, `speak`, `adaptive` and `remember`. */
  readonly practice?: (view: View) => PracticeFeatures<State, Move>;
  /** Called once when a game has been played to its end or stopped, before `math-end`. */
  readonly ended?: (session: State['session']) => void;
  /** Called after each change of state. `fresh` is true when another game has taken the place of the last. */
  readonly changed?: (state: State, fresh: boolean) => void;
}

type SessionIn<State extends GameState> = State['session'];
type NextGame<State extends GameState> = Omit<Setup<SessionIn<State>['settings']>, 'id' | 'startedAt' | 'seed'> & {
  seed: string | null;
};

/** Runs one engine game for an element: its settings, methods, events and pauses. */
export class GameController<State extends GameState<Session>, Move, Key extends string = never> {
  /** The running or finished game, or null before the first start. */
  state: State | null = null;
  /** During and after a drill, the finished game that it practises. */
  parent: SessionIn<State> | null = null;
  readonly view: View<Key>;
  readonly practice?: PracticeFeatures<State, Move>;
  readonly focus: FocusManager = new FocusManager();
  /** Identifies the current screen. If the first half of a double press changes it, the second half is cancelled. */
  screenKey = '';
  private readonly events: EventQueue;
  private readonly calls: CallQueue = new CallQueue();

  constructor(
    private readonly element: GameComponent,
    private readonly options: GameOptions<State, Move, Key>,
  ) {
    this.view = new View(element, options.english, [gameCss, ...options.css]);
    this.practice = options.practice?.(this.view);
    this.events = new EventQueue(element);
    forwardFocus(element.host);
  }

  /** The game's moves. */
  get game(): Game<State, Move> {
    return this.practice?.adapt(this.options.game) ?? this.options.game;
  }

  /** Call from `connectedCallback`. */
  connect(): void {
    const signal = this.view.connect();
    warnOfMisspellings(this.element.host, signal);
    this.practice?.connect(signal);
    document.addEventListener('visibilitychange', () => this.syncVisibility(), { signal });
    const root = this.element.host.shadowRoot as ShadowRoot;
    // An open dialog or panel counts as a change of screen too.
    guardDoublePresses(root, () => `${this.screenKey} ${root.querySelectorAll('[open]').length}`, signal);
    // An element that is off the page fires no events, so the pause from its removal is announced now.
    const session = this.state?.session;
    if (session && session !== this.events.last)
      this.events.fire({ event: this.element.mathProgress, detail: { session } });
    this.syncVisibility();
  }

  /** Call from `disconnectedCallback`. */
  disconnect(): void {
    this.view.disconnect();
    this.play({ type: 'pause' });
  }

  /** Call from `componentDidRender`. Downloads start here, so that they never hold up a screen. */
  rendered(): void {
    this.view.rendered();
    this.focus.after(this.element.host.shadowRoot as ShadowRoot);
    this.practice?.load(this.state?.session);
    // This reads the whole list, so it is left out while answers are being drawn.
    if (this.state?.session.outcome !== 'playing') void this.options.load?.(this.element);
    if (!this.state) return;
    this.view.use(DEFERRED);
    this.view.useTexts('results');
  }

  /** The settings for the next game, or the first that is bad. */
  rules(): Result<NextGame<State>> {
    const { game, element } = this;
    const all = readSettings<object>(
      { ...attributesIn(this.options.settings), ...attributesIn(game.settings as ElementSettings) },
      element,
    );
    const settings = all.ok ? readSettings(game.settings, { ...all.value, ...this.options.chosenRules?.() }) : all;
    if (!settings.ok) return settings;
    const { seed, player } = (all as { value: NextGame<State> }).value;
    return this.checked(settings.value, { seed, player, settings: settings.value });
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
    return this.calls.run(() => this.state && (snapshot?.(this.state, performance.now()) ?? this.state.session));
  }

  /** Starts a game from a button. A press is ignored while an earlier start or restore is waiting. */
  pressStart(): void {
    // A list may turn out to be bad once its reader has loaded. The screen then says why.
    if (!this.calls.isWaiting) this.start().catch(() => this.view.update());
  }

  /** Starts the next game from the New Game button, unless the page cancels `math-again`. */
  again(): void {
    const session = this.parent ?? this.state?.session;
    if (session && !this.calls.isWaiting && !this.element.mathAgain.emit({ session }).defaultPrevented)
      void this.start();
  }

  /** Starts a drill of the finished game's mistakes. */
  startDrill(): void {
    const parent = this.parent ?? this.state?.session;
    const drill = parent && this.game.drill?.(parent, newIdAndStart(), performance.now());
    if (drill) this.begin(drill, parent, this.element.mathStart);
  }

  /** Resumes from a record. Rejects when it is bad, and changes nothing then. */
  async restore(input: unknown): Promise<void> {
    const session = this.readRecord(input);
    if (!session.ok) return rejectWith(this.view, session.error);
    const download = this.downloadFor(session.value.settings);
    await this.calls.run(() => {
      // What was downloaded may check more.
      const checked = download ? this.readRecord(session.value) : session;
      return checked.ok ? this.restoreNow(checked.value) : rejectWith(this.view, checked.error);
    }, download);
  }

  /** Makes a move and fires its events. A `quiet` move fires no `math-progress`. */
  play(move: Move | CommonMove, quiet: boolean = false): void {
    const before = this.state;
    if (!before) return;
    const state = this.game.move(before, move, performance.now());
    const { session } = state;
    this.show(state, false);
    if (session === before.session) return;
    const { mathAnswer, mathEnd, mathProgress } = this.element;
    const attempt = session.attempts[before.session.attempts.length];
    const events = [];
    if (attempt) {
      this.practice?.remember(session, memory => memory.saveAnswer(session, attempt as SumAttempt));
      events.push({ event: mathAnswer, detail: { session, attempt } });
    }
    if (session.outcome !== 'playing') {
      this.options.ended?.(session);
      events.push({ event: mathEnd, detail: { session } });
    } else if (!attempt && !quiet) events.push({ event: mathProgress, detail: { session } });
    this.events.fire(...events);
  }

  private downloadFor(settings: object): Promise<unknown> | undefined {
    const [needed, wanted] = [this.options.load?.(settings), this.practice?.waitFor(settings)];
    return needed || wanted ? Promise.all([needed, wanted]) : undefined;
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
    const { seed, player } = rules.value;
    const setup = {
      ...rules.value,
      ...newIdAndStart(),
      seed: seed ?? randomText(4),
      memory: this.practice?.memory?.recall(player),
    };
    this.begin(this.game.start(setup, performance.now()), null, this.element.mathStart);
  }

  private restoreNow(session: SessionIn<State>): void {
    // When a drill is restored right after the game that it practises, that game's result is shown after the drill.
    const graded = this.parent ?? this.state?.session;
    const parent = graded && graded.id === session.practiceOf ? graded : null;
    this.options.restoring?.(session);
    this.begin(this.game.restore(session, performance.now()), parent, this.element.mathProgress);
  }

  private readRecord(input: unknown): Result<SessionIn<State>> {
    const record = readCommonFields(input);
    if (!record.ok) return record;
    const { game } = record.value;
    if (game !== this.game.name) return fail({ code: 'other-game', game });
    const session = readGameFields(record.value, this.game.settings, this.options.record as RecordShape<Session>);
    return session.ok ? this.checked(session.value.settings, session.value) : session;
  }

  private checked<T>(settings: SessionIn<State>['settings'], value: T): Result<T> {
    const check = this.game.check?.(settings);
    return check && !check.ok ? check : ok(value);
  }

  private begin(state: State, parent: SessionIn<State> | null, event: EventEmitter<SessionDetail>): void {
    this.parent = parent;
    Object.assign(this.element.host, { [DRILL_PARENT]: parent });
    this.show(state, true);
    this.events.fire({ event, detail: { session: state.session } });
    this.syncVisibility();
  }

  private show(state: State, fresh: boolean): void {
    this.state = state;
    this.options.changed?.(state, fresh);
    this.view.update();
  }

  private syncVisibility(): void {
    if (document.visibilityState === 'hidden' || !this.element.host.isConnected) this.play({ type: 'pause' });
    else if (!this.options.waitsForResume) this.play({ type: 'resume' });
  }
}
