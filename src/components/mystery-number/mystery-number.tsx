import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { isInRange, TRICK_LIMITS } from '../../engine/games/mystery/chain';
import { mysteryGame, screenAt } from '../../engine/games/mystery/moves';
import type { MysterySession } from '../../engine/games/mystery/record';
import { MYSTERY_SETTINGS } from '../../engine/games/mystery/settings';
import { enMystery } from '../../locales/english/mystery';
import type { Strings } from '../../locales/strings';
import { AnswerField } from '../../ui/answer/answer-field';
import { GameController } from '../../ui/game/game-controller';
import { gameFrame } from '../../ui/game/game-frame';
import type { MysteryController } from './controller';
import { mysteryScreen } from './mystery-screens';
import answerCss from '../../ui/answer/answer-field.css';
import ownCss from './mystery-number.css';

/**
 * A think-of-a-number trick: follow the steps, type the result, and the game names the number.
 *
 * @slot header - A logo or a line of instructions, under the title.
 * @slot character - Your own mascot, in place of ours.
 * @slot welcome - Your content on the first screen.
 * @slot result - Your content on the result screen.
 */
@Component({ tag: 'mystery-number', shadow: true })
export class MysteryNumber {
  static readonly formAssociated: boolean = true;

  private readonly controller: MysteryController = new GameController(this, {
    game: mysteryGame,
    settings: MYSTERY_SETTINGS,
    marking: null,
    english: enMystery,
    css: [answerCss, ownCss],
    changed: ({ session }, fresh) => {
      if (fresh || !['answer', 'own-number'].includes(screenAt(session.position))) this.field.reset();
    },
  });
  private readonly field: AnswerField = new AnswerField(
    this.controller.view,
    given => this.controller.play({ type: 'answer', given }),
    { validate: given => this.validate(given) },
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
  /** `easy` (3 steps), `medium` (5) or `hard` (7). Default: the player chooses before each trick. */
  @Prop() difficulty?: string;
  /** Replaces the difficulty's operations: any of `add`, `subtract`, `double`, `halve`, `multiply`, `divide`, `subtract-from`. */
  @Prop() operations?: string | readonly string[];
  /** The on-screen keypad: `auto` (on touch screens), `on` or `off`. Default `auto`. */
  @Prop() keypad?: string;
  /** The mark that passes, 0–100. A trick has no mark, so it ignores this. */
  @Prop() passMark?: string | number;
  /** Plays a sound for each key, answer and finish, and shows a mute button. */
  @Prop() sound?: string | boolean;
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
  /** The player pressed New Game. Cancel the event to stay on the result screen. */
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
  async getSession(): Promise<MysterySession | null> {
    return this.controller.getSession();
  }

  /** Resumes from a record or its JSON text. A bad record rejects with its cause and changes nothing. */
  @Method()
  async restore(session: unknown): Promise<void> {
    return this.controller.restore(session);
  }

  /** The hint for a player's own number that is out of range. A result needs no check: it can be any number. */
  private validate(given: number): string | false {
    const { thought, difficulty } = this.controller.state?.session.position ?? {};
    if (thought !== null || !difficulty || isInRange(given, difficulty)) return false;
    return this.controller.view.i18n.text('ownNumberWithin', { n: TRICK_LIMITS[difficulty].top });
  }

  render(): VNode {
    const { controller } = this;
    return gameFrame(controller, mysteryScreen(controller, this.field, this.keypad));
  }
}
