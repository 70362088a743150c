import type { EventEmitter } from '@stencil/core';
import { DOUBLE_PRESS_MS } from '../../browser/double-press';
import type { TurnDetail } from '../../browser/events';
import { randomText } from '../../browser/random-text';
import { back, forward, secondsOn, swap, timeUp } from '../../engine/board/moves';
import { BoardQuestions } from '../../engine/board/questions';
import { newBoard, readBoardState, type BoardState } from '../../engine/board/state';
import { QUESTION_CHOICE } from '../../engine/games/question-choice';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import type { RawSettings } from '../../engine/settings/read-settings';
import characterCss from '../../ui/character/character.css';
import arrowsCss from '../../ui/frame/arrows.css';
import { errorText } from '../../ui/frame/error-message';
import { View, type ViewElement } from '../../ui/frame/view';
import { Countdown } from './countdown';
import css from './math-board.css';
import { readSetup, type Setup } from './setup';
import { ENGLISH, type BoardView } from './view';

type BoardElement = ViewElement & RawSettings<Setup> & { readonly mathTurn: EventEmitter<TurnDetail> };

/** The lesson that is open over a screen. */
export interface OpenLesson {
  readonly question: Question<Sum>;
  /** How many of its steps are solved. */
  step: number;
  /** How many it has. Its screen sets this, since the lessons load on demand. */
  stepCount: number;
}

/** A change to any of these settings gives other questions, so the board starts again. */
const QUESTION_KEYS = [...Object.keys(QUESTION_CHOICE), 'panels', 'seed'] as (keyof Setup)[];

/** A board's state, and what presses and the timer do to it. */
export class BoardController {
  readonly view: BoardView;
  readonly countdown: Countdown = new Countdown(
    () => this.view.update(),
    () => this.turnByTimer(),
  );
  /** The settings as last read. They are there once {@link refresh} has found no fault. */
  setup!: Setup;
  state!: BoardState;
  questions!: BoardQuestions;
  lesson?: OpenLesson;
  /** Called after each change of the state. */
  onMove?: (from: BoardState) => void;
  private questionKey?: string;
  private turnedAt = -Infinity;

  constructor(private readonly element: BoardElement) {
    this.view = new View(element, ENGLISH, [characterCss, arrowsCss, css]);
  }

  /** Reads the element's settings. Gives the sentence about a bad one, or undefined. */
  refresh(): string | undefined {
    const setup = readSetup(this.view, this.element);
    if (typeof setup === 'string') {
      this.countdown.pause();
      return setup;
    }
    this.setup = setup;
    const key = JSON.stringify(QUESTION_KEYS.map(name => setup[name]));
    if (key !== this.questionKey) {
      this.questionKey = key;
      this.load(newBoard(setup.seed ?? randomText(4)));
    }
    const seconds = secondsOn(this.state, setup);
    if (seconds !== this.countdown.seconds) this.countdown.reset(seconds);
    return undefined;
  }

  start(): void {
    this.requireSetup();
    if (this.state.screen === 'welcome') this.forward();
  }

  restore(state: unknown): void {
    this.requireSetup();
    const read = readBoardState(state, this.setup);
    if (!read.ok) throw new Error(errorText(this.view, read.error));
    this.load(read.value);
    this.change(read.value);
  }

  forward(): void {
    const { lesson } = this;
    if (lesson)
      return this.showLesson(lesson.step < lesson.stepCount ? { ...lesson, step: lesson.step + 1 } : undefined);
    // A press that comes just as the timer turns the screen was meant for the screen before.
    if (performance.now() - this.turnedAt >= DOUBLE_PRESS_MS) this.turn(forward(this.state, this.setup), true);
  }

  /** The timer waits after a step back, since the teacher wants to talk about that question. */
  back(): void {
    const { lesson } = this;
    if (lesson) return this.showLesson(lesson.step > 0 ? { ...lesson, step: lesson.step - 1 } : undefined);
    this.turn(back(this.state, this.setup), false);
  }

  swap(panel: number): void {
    const state = swap(this.state, panel);
    this.questions = new BoardQuestions(this.setup, state.seed, state.swaps);
    this.turn(state, true);
  }

  /** Starts again with other questions. */
  again(): void {
    this.load(newBoard(randomText(4)));
    this.change(this.state);
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.countdown.pause();
    else if (!this.lesson) this.countdown.run();
    this.view.update();
  }

  /** Opens a lesson, or with undefined closes it. */
  showLesson(lesson: OpenLesson | undefined): void {
    this.lesson = lesson;
    this.setPaused(true);
  }

  /** Makes a change that leaves the timer alone. */
  change(state: BoardState): void {
    const from = this.state;
    this.state = state;
    this.view.update();
    this.onMove?.(from);
    this.element.mathTurn.emit({ state });
  }

  private requireSetup(): void {
    const fault = this.refresh();
    if (fault) throw new Error(fault);
  }

  private load(state: BoardState): void {
    this.questions = new BoardQuestions(this.setup, state.seed, state.swaps);
    this.state = state;
    this.lesson = undefined;
    this.countdown.reset(secondsOn(state, this.setup));
  }

  private turn(state: BoardState, runsTimer: boolean): void {
    if (state === this.state) return this.setPaused(true);
    this.countdown.reset(secondsOn(state, this.setup));
    if (runsTimer) this.countdown.run();
    this.change(state);
  }

  private turnByTimer(): void {
    this.turnedAt = performance.now();
    this.turn(timeUp(this.state, this.setup), true);
  }
}
