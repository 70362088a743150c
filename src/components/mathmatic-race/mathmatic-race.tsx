import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { Feature } from '../../browser/feature';
import type { MemoryStore } from '../../browser/memory-store';
import { plainRaceGame, raceSnapshot, type RaceState } from '../../engine/games/race/moves';
import type { RaceSession } from '../../engine/games/race/record';
import { RACE_MARKING } from '../../engine/games/race/results';
import { RACE_SETTINGS } from '../../engine/games/race/settings';
import type { Listed } from '../../engine/questions/fact-set';
import type { Given } from '../../engine/record/sum-attempt';
import { readSetting } from '../../engine/settings/read-settings';
import { enRace } from '../../locales/english/race';
import type { Strings } from '../../locales/strings';
import type { AnswerField } from '../../ui/answer/answer-field';
import { CHOICES, withChoices } from '../../ui/choices/feature';
import { fieldFor, loadQuestions, withQuestions } from '../../ui/equation/questions';
import { GameController } from '../../ui/game/game-controller';
import { GameDialogs, type DialogContents } from '../../ui/dialogs/game-dialogs';
import { PracticeFeatures } from '../../ui/game/practice-features';
import { gameFrame } from '../../ui/game/game-frame';
import { SecondClock } from '../../ui/timer/second-clock';
import { validateLessonAnswer } from '../../ui/lesson/typed-lesson';
import { ADAPTIVE, type RaceController, type RaceDialogs } from './controller';
import { raceScreen } from './race-screens';
import { nextChange } from './race-status';
import lessonCss from '../../ui/lesson/lesson.css';
import answerCss from '../../ui/answer/answer-field.css';
import timerCss from '../../ui/timer/timer.css';
import ownCss from './race-track.css';

const DIALOGS = new Feature<DialogContents<RaceSession['settings']>>(() => import('./dialogs'));

/**
 * A timed race: answer sums, round by round, until the points reach the target.
 *
 * @slot header - A logo or a line of instructions, under the title.
 * @slot character - Your own mascot, in place of ours.
 * @slot welcome - Your content on the first screen.
 * @slot result - Your content on the result screen.
 */
@Component({ tag: 'mathmatic-race', shadow: true })
export class MathmaticRace {
  static readonly formAssociated: boolean = true;

  private readonly controller: RaceController = new GameController(this, {
    get game() {
      return withQuestions(plainRaceGame);
    },
    load: (settings): Promise<unknown> | undefined =>
      withChoices(this.controller.view, settings, loadQuestions(this.controller.view, settings)),
    settings: RACE_SETTINGS,
    marking: RACE_MARKING,
    english: enRace,
    css: [lessonCss, answerCss, timerCss, ownCss],
    practice: view => new PracticeFeatures(view, ADAPTIVE),
    waitsForResume: true,
    chosenRules: () => ({ timeFactor: this.dialogs.timeFactor }),
    restoring: ({ settings }) => this.dialogs.restoreTime(settings),
    ended: session => this.controller.practice?.remember(session, facts => ADAPTIVE.module?.saveBest?.(facts, session)),
    changed: (state, fresh) => {
      if (fresh) this.field = CHOICES.module?.choiceField(this.controller) ?? this.newField(state.listed);
      if (fresh || state.phase !== 'question') this.field.reset();
      this.clock.set(this.host.isConnected ? nextChange(state) : null);
    },
  });
  private readonly clock: SecondClock = new SecondClock(() => this.controller.play({ type: 'tick' }));
  private readonly dialogs: RaceDialogs = new GameDialogs(this.controller, this, {
    isTimed: () => readSetting(RACE_SETTINGS.roundSeconds, this.roundSeconds) !== 'off',
    contents: DIALOGS,
  });
  private field: AnswerField<Given> = this.newField(null);

  @Element() host!: HTMLElement;

  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Any text up to 200 characters. The same seed and settings give the same questions. Default: fresh for each game. */
  @Prop() seed?: string | number;
  /** A name for the record, up to 100 characters. */
  @Prop() player?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** `easy` (small sums and differences), `medium` or `hard` (bigger numbers sooner). Default `medium`. */
  @Prop() difficulty?: string;
  /** The points that win, 1–1000. Default 101. */
  @Prop() target?: string | number;
  /** The most rounds, 1–100. Default 25. */
  @Prop() rounds?: string | number;
  /** The length of a round, 5–3600, or `off` for one untimed round. Default 30. */
  @Prop() roundSeconds?: string | number;
  /** The operations to mix from round 1: any of `add`, `subtract`, `multiply`, `divide`, or their signs. */
  @Prop() operations?: string | readonly string[];
  /** The times tables to ask, 1–99, such as `2, 5, 7-9`. */
  @Prop() tables?: string | number | readonly number[];
  /** The range of sums and minuends, within 0–1000, such as `10-20`. */
  @Prop() sums?: string | number | readonly number[];
  /** The topics to ask, such as `doubles-50, halves-100`, or `year-1` to `year-6`. They replace `operations`, `tables` and `sums`. */
  @Prop() topics?: string | readonly string[];
  /** Your own list of up to 100 questions, such as `7x8, 3.4x10, 3/4 of 24`. It replaces the other choices of facts. */
  @Prop() facts?: string | readonly string[];
  /** In each round, asks every fact before it repeats one. */
  @Prop() noRepeats?: string | boolean;
  /** `type`, or `choose` for four answers to pick from. Default `type`. */
  @Prop() answers?: string;
  /** Removes the player's choice of extra time. */
  @Prop() locked?: string | boolean;
  /** Gives this player extra time, in place of the choice: `1`, `1.5`, `2` or `off`. Default: the player chooses. */
  @Prop() timeFactor?: string | number;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;
  /** The on-screen keypad: `auto` (on touch screens), `on` or `off`. Default `auto`. */
  @Prop() keypad?: string;
  /** After a miss, stops the clock and explains the fact. It also adds "Show me". */
  @Prop() teach?: string | boolean;
  /** Shows each question's picture with it, without the answer. */
  @Prop() pictures?: string | boolean;
  /** Reads each question aloud, if the device has an offline voice for the language. */
  @Prop() speak?: string | boolean;
  /** Chooses questions from the player's accuracy and speed, so that weak facts come back. */
  @Prop() adaptive?: string | boolean;
  /** Saves the player's fact memory and best race, on this device or in `memoryStore`. */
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
    this.clock.set(this.controller.state && nextChange(this.controller.state));
  }

  disconnectedCallback(): void {
    this.controller.disconnect();
    this.clock.set(null);
    this.dialogs.close();
  }

  componentDidRender(): void {
    this.controller.rendered();
    this.dialogs.rendered();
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
  async getSession(): Promise<RaceSession | null> {
    return this.controller.getSession(raceSnapshot);
  }

  /** Resumes from a record or its JSON text. A bad record rejects with its cause and changes nothing. */
  @Method()
  async restore(session: unknown): Promise<void> {
    return this.controller.restore(session);
  }

  private newField(listed: Listed): AnswerField<Given> {
    return fieldFor(
      this.controller.view,
      given => this.controller.play({ type: 'answer', given }),
      {
        validate: given => validateLessonAnswer(this.controller.view, this.controller.state?.lesson, given),
        clearsInvalid: true,
      },
      listed,
      () => {
        const state = this.controller.state as RaceState;
        return state.lesson ?? state.drawn.problem;
      },
    );
  }

  render(): VNode {
    const { controller, dialogs, field } = this;
    return gameFrame(controller, raceScreen(controller, dialogs, field), dialogs.render());
  }
}
