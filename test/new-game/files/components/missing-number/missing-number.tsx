import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { missingGame } from '../../engine/games/missing/moves';
import type { MissingSession } from '../../engine/games/missing/record';
import { MISSING_MARKING } from '../../engine/games/missing/results';
import { MISSING_SETTINGS } from '../../engine/games/missing/settings';
import { enMissing } from '../../locales/english/missing';
import type { Strings } from '../../locales/strings';
import { AnswerField } from '../../ui/answer/answer-field';
import answerCss from '../../ui/answer/answer-field.css';
import { GameController } from '../../ui/game/game-controller';
import { gameFrame } from '../../ui/game/game-frame';
import { missingScreen, type MissingController } from './screens';

/**
 * Type the number that completes a sum.
 *
 * @slot header - A logo or a line of instructions, under the title.
 */
@Component({ tag: 'missing-number', shadow: true })
export class MissingNumber {
  static readonly formAssociated: boolean = true;

  private readonly controller: MissingController = new GameController(this, {
    game: missingGame,
    settings: MISSING_SETTINGS,
    marking: MISSING_MARKING,
    english: enMissing,
    css: [answerCss],
    changed: (_, fresh) => fresh && this.field.reset(),
  });
  private readonly field: AnswerField = new AnswerField(this.controller.view, given =>
    this.controller.play({ type: 'answer', given }),
  );

  @Element() host!: HTMLElement;

  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Any text up to 200 characters. The same seed and settings give the same questions. Default: fresh for each game. */
  @Prop() seed?: string | number;
  /** A name for the record, up to 100 characters. */
  @Prop() player?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** `easy` (sums to 5), `medium` (10) or `hard` (20). Default `medium`. */
  @Prop() difficulty?: string;
  /** How many questions to ask, 1–50. Default: play until End Game. */
  @Prop() questionCount?: string | number;
  /** The on-screen keypad: `auto` (on touch screens), `on` or `off`. Default `auto`. */
  @Prop() keypad?: string;
  /** The mark that passes, 0–100. Default: any game that is played to its end passes. */
  @Prop() passMark?: string | number;
  /** Opens on the first question. The game and any timer begin when the player acts. */
  @Prop() autostart?: string | boolean;
  /** Makes the game a form control. It posts its best mark under this name, and its result code under the name plus `-code`. */
  @Prop() name?: string;
  /** Keeps the form invalid until the game is passed. */
  @Prop() required?: boolean;
  /** Stops play, and leaves the game out of its form. */
  @Prop() disabled?: boolean;

  /** A game has begun. */
  @Event({ eventName: 'math-start' }) mathStart!: EventEmitter<SessionDetail>;
  /** An answer was marked. */
  @Event({ eventName: 'math-answer' }) mathAnswer!: EventEmitter<AnswerDetail>;
  /** The record changed in another way that is worth saving. */
  @Event({ eventName: 'math-progress' }) mathProgress!: EventEmitter<SessionDetail>;
  /** The game is over. */
  @Event({ eventName: 'math-end' }) mathEnd!: EventEmitter<SessionDetail>;
  /** The player pressed New Game. Cancel the event to keep the result on show. */
  @Event({ eventName: 'math-again' }) mathAgain!: EventEmitter<SessionDetail>;

  connectedCallback(): void {
    this.controller.connect();
  }

  disconnectedCallback(): void {
    this.controller.disconnect();
  }

  componentDidRender(): void {
    this.controller.rendered();
  }

  /** Starts a new game, ending any that is running. Rejects when a setting is bad. */
  @Method()
  async start(): Promise<void> {
    return this.controller.start();
  }

  /** Ends the running game. */
  @Method()
  async end(): Promise<void> {
    return this.controller.end();
  }

  /** The record so far, or null before the first start. */
  @Method()
  async getSession(): Promise<MissingSession | null> {
    return this.controller.getSession();
  }

  /** Resumes from a record or its JSON text. A bad record rejects with its cause and changes nothing. */
  @Method()
  async restore(session: unknown): Promise<void> {
    return this.controller.restore(session);
  }

  render(): VNode {
    const { controller } = this;
    return gameFrame(controller, missingScreen(controller, this.field, this.keypad));
  }
}
