import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { TurnDetail } from '../../browser/events';
import type { BoardState } from '../../engine/board/state';
import type { Strings } from '../../locales/strings';
import { BoardController } from './controller';
import { BoardFrame } from './frame';

/**
 * Questions on the projector for a whole class, which answers on slates. Nothing is typed, marked or stored.
 *
 * @slot header - A logo or a link, beside the title.
 * @slot character - Your own mascot, in place of ours.
 */
@Component({ tag: 'math-board', shadow: true })
export class MathBoard {
  private readonly board: BoardController = new BoardController(this);
  private readonly frame: BoardFrame = new BoardFrame(this.board);

  @Element() host!: HTMLElement;

  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Any text up to 200 characters. The same seed and settings give the quiz's questions. Default: fresh each time. */
  @Prop() seed?: string | number;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** `easy` (small sums and differences), `medium` or `hard`: the numbers, where no facts are chosen. Default `medium`. */
  @Prop() difficulty?: string;
  /** `tables-check` has the questions and timing of England's Multiplication Tables Check. Other attributes win over it. */
  @Prop() preset?: string;
  /** How many questions each panel asks, 1–200. Default 20, or with `order="listed"` the whole list. */
  @Prop() questions?: string | number;
  /** The operations to mix: any of `add`, `subtract`, `multiply`, `divide`, or their signs. */
  @Prop() operations?: string | readonly string[];
  /** The times tables to ask, 1–99, such as `2, 5, 7-9`. */
  @Prop() tables?: string | number | readonly number[];
  /** The range of sums and minuends, within 0–1000, such as `10-20`. */
  @Prop() sums?: string | number | readonly number[];
  /** The topics to ask, such as `doubles-50, halves-100`. `year-3 | year-4` gives each of up to four levels a panel. */
  @Prop() topics?: string | readonly string[];
  /** Your own list of up to 100 questions, such as `7x8, 3.4x10, 3/4 of 24`. It replaces the other choices of facts. */
  @Prop() facts?: string | readonly string[];
  /** `shuffled`, or `listed` to ask each line of `facts` once, in order. Default `shuffled`. */
  @Prop() order?: string;
  /** The range of the numbers that a table is multiplied by, within 0–999, such as `11-99`. Default `1-12`. */
  @Prop() factors?: string | number | readonly number[];
  /** The number to find: `result`, `operand` (as in `3 + ? = 10`) or `mixed`. Default `result`. */
  @Prop() missing?: string;
  /** How many questions stand side by side, 1–4. Default: one for each level of `topics`. */
  @Prop() panels?: string | number;
  /** The seconds after which a question turns by itself, 2–120, or `off`. Default `off`. */
  @Prop() questionSeconds?: string | number;
  /** `end` asks every question first, and `each` shows every answer. Default: a press shows an answer, and the timer does not. */
  @Prop() reveal?: string;
  /** The title, up to 100 characters. Default "Math Board". */
  @Prop() heading?: string;
  /** The address of your copy of the site. With it, tricky questions get a link and a QR code for pupils. */
  @Prop() site?: string;
  /** Reads each question and answer aloud, if the device has an offline voice for the language. */
  @Prop() speak?: string | boolean;
  /** Plays a sound for each new question, each answer and the finish, and shows a mute button. */
  @Prop() sound?: string | boolean;
  /** Shows the lesson's picture with each question, without its answer. */
  @Prop() pictures?: string | boolean;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;

  /** A press, the timer or a method has changed the board's state. */
  @Event({ eventName: 'math-turn' }) mathTurn!: EventEmitter<TurnDetail>;

  connectedCallback(): void {
    this.frame.connect();
  }

  disconnectedCallback(): void {
    this.board.view.disconnect();
  }

  componentDidRender(): void {
    this.frame.rendered();
  }

  /** Shows the first question, unless the board has started. Rejects when a setting is bad. */
  @Method()
  async start(): Promise<void> {
    this.board.start();
  }

  /** Returns to a state from `math-turn`, with any timer paused. Rejects when it does not suit the settings. */
  @Method()
  async restore(state: BoardState): Promise<void> {
    this.board.restore(state);
  }

  render(): VNode {
    return this.frame.render();
  }
}
