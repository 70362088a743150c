import type { EventEmitter, VNode } from '@stencil/core';
import { guardDoublePresses } from '../../browser/double-press';
import type { ScreenDetail } from '../../browser/events';
import type { PracticeStore } from '../../browser/practice-store';
import type { Result } from '../../engine/core/result';
import { DAILY_SETTINGS } from '../../engine/games/daily-settings';
import type { PracticeSession } from '../../engine/practice/record';
import { readSettings } from '../../engine/settings/read-settings';
import { enBasics, enSteps } from '../../locales/english/basics';
import { enDailyFirst } from '../../locales/english/daily-first';
import { enPupil } from '../../locales/english/pupil';
import characterCss from '../../ui/character/character.css';
import type { Content } from '../../ui/frame/box';
import arrowsCss from '../../ui/frame/arrows.css';
import { errorBox } from '../../ui/frame/error-box';
import { watchAttributes } from '../../ui/frame/host';
import { textsFeature } from '../../ui/frame/language';
import { View, type ViewElement } from '../../ui/frame/view';
import { CallQueue } from '../../ui/game/call-queue';
import { EventQueue } from '../../ui/game/event-queue';
import { FocusManager, forwardFocus } from '../../ui/game/focus';
import gameCss from '../../ui/game/game.css';
import { SOUNDS } from '../../ui/sound/feature';
import type { SoundPlayer } from '../../ui/sound/sound-player';
import { SPEECH } from '../../ui/speech/feature';
import type { Speaker } from '../../ui/speech/speaker';
import type { Page, PracticeView, Route, Settings } from './app';
import { CHILD, loaded } from './features';
import { practiceFrame } from './frame';
import ownCss from './math-practice.css';
import { Navigation, SHOWN_BY_PAGES } from './navigation';
import { noticesOf, pageOf, plainPage } from './pages';
import type { PracticeEvents } from './practices';

/** What the Stencil class gives its controller, beside a property for each setting. */
export type PracticeComponent = ViewElement &
  PracticeEvents['element'] & {
    readonly store?: PracticeStore | null;
    readonly mathScreen: EventEmitter<ScreenDetail>;
  };

/** Runs `<math-practice>`: its settings, its methods and its life on the page. */
export class PracticeController {
  private readonly view: PracticeView;
  private readonly events: PracticeEvents;
  private readonly focus: FocusManager = new FocusManager();
  private readonly calls: CallQueue = new CallQueue();
  /** There is none while a setting is bad from the start. */
  private app?: Navigation;
  private signal?: AbortSignal;
  private speaker?: Speaker;
  private soundPlayer?: SoundPlayer;
  /** The screen that the page asked for before there was any. */
  private wanted?: Parameters<Navigation['go']>;
  /** The calls that wait for the first screen. */
  private readonly waiting: (() => void)[] = [];
  /** The detail of the last `math-screen`, as text. */
  private announced = '';
  /** If the first half of a double press changes this, the second half is cancelled. */
  private pressKey = '';

  constructor(private readonly element: PracticeComponent) {
    this.view = new View(element, { ...enBasics, ...enSteps, ...enPupil, ...enDailyFirst }, [
      gameCss,
      characterCss,
      arrowsCss,
      ownCss,
    ]);
    this.events = { element, queue: new EventQueue(element) };
    forwardFocus(element.host);
  }

  /** Call from `connectedCallback`. */
  connect(): void {
    const { host } = this.element;
    const before = this.app;
    const signal = (this.signal = this.view.connect());
    this.speaker = this.soundPlayer = undefined;
    watchAttributes(
      host,
      names => CHILD.whenLoaded(({ checkAttributes }) => checkAttributes(host.localName, names)),
      signal,
    );
    document.addEventListener('visibilitychange', () => this.app?.visibilityChanged(), { signal });
    guardDoublePresses(host.shadowRoot as ShadowRoot, () => this.pressKey, signal);
    this.sync();
    if (before && before === this.app) void before.reconnect();
    this.view.update();
  }

  /** Call from `disconnectedCallback`. */
  disconnect(): void {
    this.view.disconnect();
    this.app?.disconnect();
    if (this.app?.route.name === 'loading') this.app = undefined;
  }

  /** Call from `componentDidRender`. */
  rendered(): void {
    const { view, app } = this;
    this.focus.after(this.root);
    // The names are drawn before this download starts, so that it does not slow them.
    if (!app || app.settings.player || app.route.name !== 'loading') view.use(CHILD);
    if (app) this.announce(app);
  }

  /** Starts today's practice, or carries it on. */
  start(): Promise<void> {
    const start = (): void => {
      const problem = this.problem();
      if (problem) throw problem;
      if (!this.app?.current) throw new Error('No child is chosen. Set "player", or call show("home", name) first.');
      this.app.practices?.start();
    };
    return this.calls.run(start, this.whenReady());
  }

  /** Ends the practice on screen. */
  end(): Promise<void> {
    return this.calls.run(() => this.app?.practices?.play({ type: 'end' }));
  }

  /** The record of the chosen child's last practice. */
  getSession(): Promise<PracticeSession | null> {
    return this.calls.run(() => this.app?.practices?.session ?? null);
  }

  /** Shows a screen. */
  async show(screen: string, player?: string | null): Promise<void> {
    if (!(SHOWN_BY_PAGES as readonly string[]).includes(screen))
      throw new Error(`show() takes one of: ${SHOWN_BY_PAGES.join(', ')}.`);
    this.sync();
    const target: Parameters<Navigation['go']> = [screen as Route['name'], player];
    if (this.app && this.app.route.name !== 'loading') return this.app.go(...target);
    this.wanted = target;
    if (this.app?.isOpen) void this.showFirst(this.app);
    await this.whenReady();
    const problem = this.problem();
    if (problem) throw problem;
  }

  /** Draws the element. */
  render(): VNode {
    const { view, focus } = this;
    this.sync();
    const { app } = this;
    const run = app?.practices?.run;
    // As in the games, a change of settings leaves a running practice alone.
    const error = run ? null : this.errorMessage();
    const isDrawn = app && error === null && this.hasTexts();
    const page = isDrawn ? pageOf(app) : plainPage(view, error);
    const key = isDrawn ? `${app.route.name} ${app.shown} ${!!page.takesFocus}` : '';
    this.pressKey = [app?.turn, run?.state.session.attempts.length, page.isLesson].join();
    const notices = app && noticesOf(app);
    const audioButtons = [this.playSounds(), this.speak(page)];
    return practiceFrame(view, page, { key, focus, notices, audioButtons, onBack: () => app?.back() });
  }

  private get root(): ShadowRoot {
    return this.element.host.shadowRoot as ShadowRoot;
  }

  private readSettings(): Result<Settings> {
    const table = CHILD.module?.checkingTopics(DAILY_SETTINGS) ?? DAILY_SETTINGS;
    return readSettings<Settings>(table, this.element as object);
  }

  private hasBadStore({ player }: Settings): boolean {
    const { store } = this.element;
    return !!store && !(player && typeof store.load === 'function' && typeof store.save === 'function');
  }

  /** The message for a bad setting, undefined while its code loads, or null when all is well. */
  private errorMessage(): Content {
    const settings = this.readSettings();
    if (!settings.ok) return this.view.use(CHILD)?.errorMessage(this.view, settings.error);
    return this.hasBadStore(settings.value) ? errorBox(this.view, this.view.i18n.text('dailyBadStore')) : null;
  }

  /** The same for a page's script. */
  private problem(): Error | undefined {
    const settings = this.readSettings();
    if (!settings.ok) return new Error(CHILD.module?.errorText(this.view, settings.error), { cause: settings.error });
    return this.hasBadStore(settings.value) ? new Error(this.view.i18n.text('dailyBadStore')) : undefined;
  }

  /** Follows the settings. Another `player` or `store` starts again from that child's stored progress. */
  private sync(): void {
    const { app, element } = this;
    if (!this.signal || this.signal.aborted) return;
    const read = this.readSettings();
    const [store, player] = [element.store || null, readSettings({ player: DAILY_SETTINGS.player }, element as object)];
    if (app && app.pageStore === store && player.ok && player.value.player === app.settings.player) {
      if (read.ok) app.settings = read.value;
      return;
    }
    this.app =
      read.ok && !this.hasBadStore(read.value) ? new Navigation(this.view, read.value, store, this.events) : undefined;
    app?.disconnect();
    const opened = this.app;
    if (opened) void opened.open().then(() => this.showFirst(opened));
    else CHILD.whenLoaded(() => this.stopWaiting());
  }

  private async showFirst(app: Navigation): Promise<void> {
    if (app !== this.app) return;
    await app.go(...(this.wanted ?? ['home']));
    if (app !== this.app || app.route.name === 'loading') return;
    this.wanted = undefined;
    this.stopWaiting();
  }

  private stopWaiting(): void {
    if (this.app?.route.name !== 'loading') for (const resolve of this.waiting.splice(0)) resolve();
  }

  /** The wait for the first screen or for the message about a bad setting, or undefined when a method can run now. */
  private whenReady(): Promise<unknown> | undefined {
    this.sync();
    const hasScreen = !!this.app && this.app.route.name !== 'loading';
    if (CHILD.module && (hasScreen || this.problem())) return undefined;
    void CHILD.load();
    const first = hasScreen || this.problem() ? undefined : new Promise<void>(resolve => this.waiting.push(resolve));
    return Promise.all([first, loaded(CHILD)]);
  }

  /** Whether the texts in the element's language have arrived, or have failed to. */
  private hasTexts(): boolean {
    const texts = textsFeature(this.view.i18n.lang, 'daily');
    return !texts || !!this.view.use(texts) || texts.failures > 0 || !!this.app?.practices?.run;
  }

  private playSounds(): Content {
    const { app, view } = this;
    const screen = app?.route.name;
    const isOn = !!app?.settings.sound && (screen === 'home' || screen === 'practice' || screen === 'done');
    const sounds = isOn && view.use(SOUNDS);
    if (sounds) this.soundPlayer ??= new sounds.SoundPlayer(view);
    if (this.soundPlayer) this.soundPlayer.storesMute = !this.element.store;
    return this.soundPlayer?.render(isOn, app?.practices?.session, screen === 'done');
  }

  private speak({ say = '' }: Page): Content {
    const { app, view } = this;
    const speaks = !!app && (app.settings.speak || app.speaks);
    const speech = speaks && view.use(SPEECH);
    if (speech) this.speaker ??= new speech.Speaker(view);
    return this.speaker?.render(app?.practices?.session ?? undefined, speaks ? say : '');
  }

  private announce(app: Navigation): void {
    const screen = app.route.name;
    if (screen === 'loading' || !this.element.host.isConnected) return;
    const isIdle = app.isIdle && !this.root.querySelector<HTMLInputElement>('#name')?.value;
    const detail = { screen, player: app.current?.child.name ?? null, isIdle };
    const text = JSON.stringify([detail, app.today]);
    if (text === this.announced) return;
    this.announced = text;
    // A listener may call a method, which must not run in the middle of a change.
    queueMicrotask(() => this.element.mathScreen.emit(detail));
  }
}
