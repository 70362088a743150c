import type { EventEmitter } from '@stencil/core';
import { guardDoublePresses } from '../../browser/double-press';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { PRACTISED } from '../../browser/game-element';
import { randomText } from '../../browser/random-text';
import { fail, ok, type Result } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import type { CommonMove, Game, GameState, Setup } from '../../engine/record/game';
import { ELEMENT_SETTINGS } from '../../engine/reports/element-settings';
import { readSession } from '../../engine/reports/read-session';
import { readSettings } from '../../engine/settings/read-settings';
import type { English } from '../../locales/message';
import { EventQueue } from './event-queue';
import { FocusManager } from './focus';
import type { FactMemory } from '../memory/fact-memory';
import { newIdAndStart } from './new-record';
import type { Speaker } from '../speech/speaker';
import { View, type ViewElement } from '../frame/view';

/** What a game's Stencil class gives its controller, beside a property for each setting. */
export interface GameComponent extends ViewElement {
  readonly mathStart: EventEmitter<SessionDetail>;
  readonly mathAnswer: EventEmitter<AnswerDetail>;
  readonly mathProgress: EventEmitter<SessionDetail>;
  readonly mathEnd: EventEmitter<SessionDetail>;
  readonly mathAgain: EventEmitter<SessionDetail>;
}

/** A game's words, and the hooks that only some games need. */
export interface GameOptions<State extends GameState, Key extends string> {
  /** The English texts of the game's own screens. */
  readonly english: English<Key>;
  /** Rules that the player chose, on top of the attributes. */
  readonly chosenRules?: () => object;
  /** Called with a record that is about to be restored, to take up the rules that its player chose. */
  readonly restoring?: (session: State['session']) => void;
  /** Whether a paused game waits for the player. Others carry on as soon as they can be seen. */
  readonly waitsForResume?: boolean;
  /** The fact memory, for games that take `remember`. */
  readonly memory?: FactMemory;
  /** The voice, for games that take `speak`. */
  readonly speaker?: Speaker;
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
  readonly memory?: FactMemory;
  readonly speaker?: Speaker;
  readonly focus: FocusManager = new FocusManager();
  /** Names what is on show. A double press ends at its first half when that changes this. */
  scene = '';
  private readonly events: EventQueue;

  constructor(
    private readonly element: GameComponent,
    readonly game: Game<State, Move>,
    private readonly options: GameOptions<State, Key>,
  ) {
    this.view = new View(element, options.english);
    this.memory = options.memory;
    this.speaker = options.speaker;
    this.events = new EventQueue(element);
  }

  /** Call from `connectedCallback`. */
  connect(): void {
    const signal = this.view.connect();
    this.speaker?.connect(signal);
    document.addEventListener('visibilitychange', () => this.followVisibility(), { signal });
    const root = this.element.host.shadowRoot as ShadowRoot;
    // An open dialog or panel counts as a change of scene too.
    guardDoublePresses(root, () => `${this.scene} ${root.querySelectorAll('[open]').length}`, signal);
    // An element that is off the page fires no events, so the pause from its removal is announced now.
    const session = this.state?.session;
    if (session && session !== this.events.last)
      this.events.fire({ event: this.element.mathProgress, detail: { session } });
    this.followVisibility();
  }

  /** Call from `disconnectedCallback`. */
  disconnect(): void {
    this.view.disconnect();
    this.play({ type: 'pause' });
  }

  /** Call from `componentDidRender`. */
  rendered(): void {
    this.view.rendered();
    this.focus.after(this.element.host.shadowRoot as ShadowRoot);
  }

  /** The settings for the next game, or the first that is bad. */
  rules(): Result<NextGame<State>> {
    const { game, element } = this;
    const all = readSettings<object>(ELEMENT_SETTINGS[game.name], element);
    const settings = all.ok ? readSettings(game.settings, { ...all.value, ...this.options.chosenRules?.() }) : all;
    if (!settings.ok) return settings;
    const { seed, player } = (all as { value: NextGame<State> }).value;
    return this.checked(settings.value, { seed, player, settings: settings.value });
  }

  /** Ends any running game and starts the next. Throws when a setting is bad, and changes nothing then. */
  start(): void {
    const rules = this.rules();
    if (!rules.ok) throw this.view.toError(rules.error);
    // A page may start a game from an event and from elsewhere. One new game serves both.
    const heard = this.events.current;
    const id = heard && heard.outcome !== 'playing' ? heard.id : this.state?.session.id;
    if (this.state?.session.id === id) this.play({ type: 'end' });
    if (this.state?.session.id !== id) return;
    const { seed, player } = rules.value;
    const setup = {
      ...rules.value,
      ...newIdAndStart(),
      seed: seed ?? randomText(4),
      memory: this.memory?.recall(player),
    };
    this.begin(this.game.start(setup, performance.now()), null, this.element.mathStart);
  }

  /** Starts the next game from the New Game button, unless the page cancels `math-again`. */
  again(): void {
    const session = this.parent ?? this.state?.session;
    if (session && !this.element.mathAgain.emit({ session }).defaultPrevented) this.start();
  }

  /** Starts a drill of the finished game's mistakes. */
  practise(): void {
    const parent = this.parent ?? this.state?.session;
    const drill = parent && this.game.drill?.(parent, newIdAndStart(), performance.now());
    if (drill) this.begin(drill, parent, this.element.mathStart);
  }

  /** Carries on from a record. Throws when it is bad, and changes nothing then. */
  restore(input: unknown): void {
    const session = this.readOwn(input);
    if (!session.ok) throw this.view.toError(session.error);
    // When a drill is restored right after the game that it practises, that game's result is shown after the drill.
    const graded = this.parent ?? this.state?.session;
    const parent = graded && graded.id === session.value.practiceOf ? graded : null;
    this.options.restoring?.(session.value);
    this.begin(this.game.restore(session.value, performance.now()), parent, this.element.mathProgress);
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
      this.memory?.note(session, attempt);
      events.push({ event: mathAnswer, detail: { session, attempt } });
    }
    if (session.outcome !== 'playing') {
      this.options.ended?.(session);
      events.push({ event: mathEnd, detail: { session } });
    } else if (!attempt && !quiet) events.push({ event: mathProgress, detail: { session } });
    this.events.fire(...events);
  }

  private readOwn(input: unknown): Result<SessionIn<State>> {
    const session = readSession(input);
    if (!session.ok) return session;
    const { game, settings } = session.value;
    if (game !== this.game.name) return fail({ code: 'other-game', game });
    return this.checked(settings, session.value);
  }

  private checked<T>(settings: SessionIn<State>['settings'], value: T): Result<T> {
    const check = this.game.check?.(settings);
    return check && !check.ok ? check : ok(value);
  }

  private begin(state: State, parent: SessionIn<State> | null, event: EventEmitter<SessionDetail>): void {
    this.parent = parent;
    Object.assign(this.element.host, { [PRACTISED]: parent });
    this.show(state, true);
    this.events.fire({ event, detail: { session: state.session } });
    this.followVisibility();
  }

  private show(state: State, fresh: boolean): void {
    this.state = state;
    this.options.changed?.(state, fresh);
    this.view.update();
  }

  private followVisibility(): void {
    if (document.visibilityState === 'hidden' || !this.element.host.isConnected) this.play({ type: 'pause' });
    else if (!this.options.waitsForResume) this.play({ type: 'resume' });
  }
}
