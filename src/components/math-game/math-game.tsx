import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import type { MemoryStore } from '../../browser/memory-store';
import { plainBondGame } from '../../engine/games/bonds/moves';
import type { BondSession } from '../../engine/games/bonds/record';
import { BOND_MARKING } from '../../engine/games/bonds/results';
import { BOND_SETTINGS } from '../../engine/games/bonds/settings';
import { enBonds } from '../../locales/english/bonds';
import type { Strings } from '../../locales/strings';
import { GameController } from '../../ui/game/game-controller';
import { PracticeFeatures } from '../../ui/game/practice-features';
import { gameFrame } from '../../ui/game/game-frame';
import { bondScreen } from './bond-screens';
import { ADAPTIVE, type BondController } from './controller';
import { Picker } from './picker';
import lessonCss from '../../ui/lesson/lesson.css';
import ownCss from './math-game.css';

/**
 * Number bonds: pick two numbers that add up to the Puzzle Number.
 *
 * @slot header - A logo or a line of instructions, under the title.
 * @slot character - Your own mascot, in place of ours.
 * @slot welcome - Your content on the first screen.
 * @slot result - Your content on the result screen.
 */
@Component({ tag: 'math-game', shadow: true })
export class MathGame {
  static readonly formAssociated: boolean = true;

  private readonly controller: BondController = new GameController(this, {
    game: plainBondGame,
    settings: BOND_SETTINGS,
    marking: BOND_MARKING,
    english: enBonds,
    css: [lessonCss, ownCss],
    practice: view => new PracticeFeatures(view, ADAPTIVE),
    changed: (_, fresh) => fresh && this.picker.reset(),
  });
  private readonly picker: Picker = new Picker(this.controller);

  @Element() host!: HTMLElement;

  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Any text up to 200 characters. The same seed and settings give the same questions. Default: fresh for each game. */
  @Prop() seed?: string | number;
  /** A name for the record, up to 100 characters. */
  @Prop() player?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** `easy` (buttons 1–5), `medium` (1–9) or `hard` (1–20). Default `medium`. */
  @Prop() difficulty?: string;
  /** Lets a number be picked twice. */
  @Prop() doubles?: string | boolean;
  /** How many puzzles to ask, 1–1000. Default: play until End Game. */
  @Prop() questions?: string | number;
  /** After a miss, stops the clock and explains the fact. */
  @Prop() teach?: string | boolean;
  /** Reads each question aloud, if the device has an offline voice for the language. */
  @Prop() speak?: string | boolean;
  /** Chooses questions from the player's accuracy and speed, so that weak facts come back. */
  @Prop() adaptive?: string | boolean;
  /** Saves the player's fact memory, on this device or in `memoryStore`. */
  @Prop() remember?: string | boolean;
  /** The seconds after which a right answer to a recalled fact counts as slow, 1–120, or `off`. Default 6. */
  @Prop() slowAfter?: string | number;
  /** A store for `remember` to use instead of this device's storage. */
  @Prop() memoryStore?: MemoryStore | null;
  /** The mark that passes, 0–100. Default: any game that is played to its end passes. */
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

  /** A game or a drill has begun. */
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
  async getSession(): Promise<BondSession | null> {
    return this.controller.getSession();
  }

  /** Resumes from a record or its JSON text. A bad record rejects with its cause and changes nothing. */
  @Method()
  async restore(session: unknown): Promise<void> {
    return this.controller.restore(session);
  }

  render(): VNode {
    const { controller } = this;
    return gameFrame(controller, bondScreen(controller, this.picker));
  }
}
