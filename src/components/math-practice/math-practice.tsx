import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail, ScreenDetail, SessionDetail } from '../../browser/events';
import type { PracticeStore } from '../../browser/practice-store';
import type { PracticeSession } from '../../engine/practice/record';
import type { Strings } from '../../locales/strings';
import { PracticeController } from './controller';

/**
 * A child's daily practice, from age 5 to age 11: a few minutes at their own level, with their progress saved.
 *
 * @slot header - A logo or a line of instructions, under the title.
 * @slot character - Your own mascot, in place of ours.
 * @slot welcome - Your content under the names, and under the button that starts a practice.
 * @slot result - Your content at the end of a practice.
 * @slot footer - Content under the names, beside "For grown-ups".
 * @slot device - Content in the panel "This device", on the screen for grown-ups.
 * @slot grown-ups - Content at the end of the screen for grown-ups.
 */
@Component({ tag: 'math-practice', shadow: true })
export class MathPractice {
  private readonly controller: PracticeController = new PracticeController(this);

  @Element() host!: HTMLElement;

  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** The child's name, up to 100 characters. Without it, the element asks who is practising. */
  @Prop() player?: string;
  /** The topics to ask in place of the child's own path, such as `times-7, halves-100`, or `year-1` to `year-6`. */
  @Prop() topics?: string | readonly string[];
  /** The child's school year in England, from 1 (age 5 to 6) to 6. Default: a grown-up's choice, or else any. */
  @Prop() year?: string | number;
  /** About how long a practice takes, 1–20. Default: a grown-up's choice, or else 5. */
  @Prop() minutes?: string | number;
  /** `easy`, `medium` or `hard`: the size of the numbers, in topics that are not learnt by heart. Default `medium`. */
  @Prop() difficulty?: string;
  /** Any text up to 200 characters. The same seed, progress and answers give the same questions. Default: fresh each time. */
  @Prop() seed?: string | number;
  /** Reads each question aloud, if the device has an offline voice for the language. Default: a grown-up's choice. */
  @Prop() speak?: string | boolean;
  /** Shows each question's picture, without the answer. */
  @Prop() pictures?: string | boolean;
  /** An id of up to 200 characters for the piece of work. Each practice is stored and handed in with it, as `workId`. */
  @Prop() workId?: string;
  /** Plays a sound for each key, answer and finish, and shows a mute button. On by default: `off` silences it. */
  @Prop() sound?: string | boolean;
  /** The on-screen keypad: `auto` (on touch screens), `on` or `off`. Default `auto`. */
  @Prop() keypad?: string;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** Your own place for the progress of `player`. With it, nothing is stored on the device. */
  @Prop() store?: PracticeStore | null;

  /** A practice has begun. */
  @Event({ eventName: 'math-start' }) mathStart!: EventEmitter<SessionDetail>;
  /** An answer was marked. */
  @Event({ eventName: 'math-answer' }) mathAnswer!: EventEmitter<AnswerDetail>;
  /** A practice was left or carried on. */
  @Event({ eventName: 'math-progress' }) mathProgress!: EventEmitter<SessionDetail>;
  /** The practice on screen is over. */
  @Event({ eventName: 'math-end' }) mathEnd!: EventEmitter<SessionDetail>;
  /** The screen or the child has changed, or whether the page may reload. */
  @Event({ eventName: 'math-screen' }) mathScreen!: EventEmitter<ScreenDetail>;

  connectedCallback(): void {
    this.controller.connect();
  }

  disconnectedCallback(): void {
    this.controller.disconnect();
  }

  componentDidRender(): void {
    this.controller.rendered();
  }

  /** Starts today's practice, or carries it on. Rejects when a setting is bad, or no child is chosen. */
  @Method()
  async start(): Promise<void> {
    return this.controller.start();
  }

  /** Ends the practice on screen. */
  @Method()
  async end(): Promise<void> {
    return this.controller.end();
  }

  /** The record of the chosen child's last practice in this element, or null before their first. */
  @Method()
  async getSession(): Promise<PracticeSession | null> {
    return this.controller.getSession();
  }

  /** Shows `names`, `home`, `map`, `hand-in` or `grown-ups`: for the chosen child, for another, or with null for nobody. */
  @Method()
  async show(screen: string, player?: string | null): Promise<void> {
    return this.controller.show(screen, player);
  }

  render(): VNode {
    return this.controller.render();
  }
}
