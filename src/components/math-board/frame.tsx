import { h, type VNode } from '@stencil/core';
import { guardDoublePresses } from '../../browser/double-press';
import { unlockAudio, type Tune } from '../../browser/tones';
import { WakeLock } from '../../browser/wake-lock';
import { checkAttributes } from '../../browser/warnings';
import type { BoardState } from '../../engine/board/state';
import { loadFailure, spoken, type Content } from '../../ui/frame/box';
import { errorBox } from '../../ui/frame/error-box';
import { watchAttributes } from '../../ui/frame/host';
import { box } from '../../ui/frame/scrolling-box';
import { forwardFocus } from '../../ui/game/focus';
import { isSlotted } from '../../ui/game/keys';
import { SOUNDS } from '../../ui/sound/feature';
import type { SoundPlayer } from '../../ui/sound/sound-player';
import { SPEECH } from '../../ui/speech/feature';
import type { Speaker } from '../../ui/speech/speaker';
import { backButton } from './buttons';
import type { BoardController } from './controller';
import { ENDING, LESSONS } from './features';
import { Fitter } from './fit';
import { fullScreenButton, isFullScreen } from './full-screen';
import { watchKeys, type Command } from './keys';
import { questionScreen } from './question-screen';
import { reviewScreen } from './review-screen';
import type { Screen } from './view';
import { welcomeScreen } from './welcome-screen';

/** The sound of a change. One for each new question tells a class with its heads down to look up. */
function tuneFor(from: BoardState, to: BoardState): Tune | undefined {
  if (to.screen === 'end') return from.screen === 'end' ? undefined : 'finish';
  if (to.shown.length > from.shown.length || (to.screen === 'answer' && from.screen === 'question')) return 'right';
  return to.screen !== from.screen || to.index !== from.index || to.swaps !== from.swaps ? 'key' : undefined;
}

/** Draws a board's screens, and connects it to the keys, the speakers and the display. */
export class BoardFrame {
  private readonly wakeLock: WakeLock = new WakeLock();
  private fitter?: Fitter;
  private speaker?: Speaker;
  private sounds?: SoundPlayer;
  private isValid = false;
  private hadFocus = false;

  constructor(private readonly board: BoardController) {
    forwardFocus(this.host);
    board.onMove = from => {
      const tune = tuneFor(from, board.state);
      if (tune) this.sounds?.play(tune);
      this.root.querySelector('.current')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    };
  }

  private get host(): HTMLElement {
    return this.board.view.element.host;
  }

  private get root(): ShadowRoot {
    return this.host.shadowRoot as ShadowRoot;
  }

  connect(): void {
    const { board, host, root } = this;
    this.speaker = this.sounds = undefined;
    const signal = board.view.connect();
    const doc = host.ownerDocument;
    this.fitter = new Fitter(root, signal);
    watchAttributes(host, names => checkAttributes(host.localName, names), signal);
    watchKeys(host, this.accepts, this.run, signal);
    guardDoublePresses(
      root,
      () => JSON.stringify([board.state, board.lesson?.step, board.countdown.isRunning]),
      signal,
    );
    doc.addEventListener('fullscreenchange', () => board.view.update(), { signal });
    doc.addEventListener('visibilitychange', () => board.setPaused(true), { signal });
    signal.addEventListener('abort', () => {
      board.countdown.pause();
      this.wakeLock.set(false);
    });
  }

  render(): VNode {
    const { board, root } = this;
    const { view } = board;
    for (const part of ['board', 'sheet', 'equations'] as const) view.useTexts(part);
    this.hadFocus = !!root.activeElement;
    const fault = board.refresh();
    this.isValid = !fault;
    if (fault) return box(view, {}, [errorBox(view, fault), <slot name="header" />]);
    const { state, setup } = board;
    const screen = this.screen();
    const name = setup.heading ?? view.i18n.text('boardTitle');
    return box(view, { role: 'group', 'aria-label': name, onMouseDown: this.holdFocus }, [
      <div class="top" key="top">
        <h2 part="title" dir="auto">
          {screen.title ?? name}
        </h2>
        <slot name="header" />
        {screen.status}
        {this.speech(screen.say)}
        {this.muteButton()}
        {fullScreenButton(view)}
      </div>,
      loadFailure(view),
      <div
        class="stage"
        key={board.lesson ? 'lesson' : state.screen.replace('answer', 'question')}
        onClick={this.onTap}
      >
        {screen.stage}
      </div>,
      screen.controls && (
        <div class="controls" key="controls">
          {screen.controls}
        </div>
      ),
      <div role="status" class="spoken" key="status">
        {spoken(screen.say)}
      </div>,
    ]);
  }

  /** Call after drawing. */
  rendered(): void {
    const { board, root } = this;
    const isConnected = board.view.signal?.aborted === false;
    if (!isConnected) return;
    this.fitter?.rendered();
    this.wakeLock.set(this.isValid && (board.state.screen !== 'welcome' || isFullScreen(this.host)));
    if (this.hadFocus && !root.activeElement) this.focusMain();
  }

  private screen(): Screen {
    const { board } = this;
    const { view, state, lesson } = board;
    if (state.screen === 'welcome') return welcomeScreen(board);
    // They load while the class works, so that neither makes it wait.
    const [lessons, ending] = [view.use(LESSONS), view.use(ENDING)];
    for (const part of ['explanations', 'lessons', 'topics'] as const) view.useTexts(part);
    const waiting = { stage: null, controls: backButton(board), say: '' };
    if (lesson) return lessons?.lessonScreen(board, lesson) ?? waiting;
    if (state.screen === 'end') return ending?.endScreen(board) ?? waiting;
    return state.screen === 'review' ? reviewScreen(board) : questionScreen(board);
  }

  private speech(text: string): Content {
    const { view, setup, state } = this.board;
    const Reader = setup.speak && view.use(SPEECH)?.Speaker;
    if (Reader) this.speaker ??= new Reader(view);
    return this.speaker?.render({ id: `${state.index}`, attempts: [] }, setup.speak ? text : '');
  }

  private muteButton(): Content {
    const { view, setup } = this.board;
    const Player = setup.sound && view.use(SOUNDS)?.SoundPlayer;
    if (Player) this.sounds ??= new Player(view);
    return this.sounds?.render(setup.sound);
  }

  private focusMain(): void {
    this.root.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
  }

  /** A pressed button does not take the focus, or the next Space would press it again instead of going on. */
  private readonly holdFocus = (event: MouseEvent): void => {
    if (isSlotted(event) || (event.target as Element).matches('input')) return;
    event.preventDefault();
    this.focusMain();
  };

  private readonly onTap = (event: MouseEvent): void => {
    const { lesson, state } = this.board;
    const isOnControl = (event.target as Element).closest('button');
    if (!isOnControl && (lesson || !['review', 'end'].includes(state.screen))) this.board.forward();
  };

  private readonly accepts = (command: Command): boolean => {
    const { lesson, countdown, state } = this.board;
    if (!this.isValid) return false;
    if (command === 'close') return !!lesson;
    if (command === 'pause') return countdown.seconds !== null;
    return state.screen !== (command === 'back' ? 'welcome' : 'end');
  };

  private readonly run = (command: Command): void => {
    const { board } = this;
    if (board.setup.sound) unlockAudio();
    this.focusMain();
    if (command === 'close') board.showLesson(undefined);
    else if (command === 'pause') board.setPaused(board.countdown.isRunning);
    else board[command]();
  };
}
