import { Component, Element, Event, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import { Feature } from '../../browser/feature';
import type { MemoryStore } from '../../browser/memory-store';
import { QUESTION_SELECTOR } from '../../browser/question-tags';
import { isBetween, plainQuizGame, quizSnapshot, type QuizState } from '../../engine/games/quiz/moves';
import type { QuizSession } from '../../engine/games/quiz/record';
import { QUIZ_MARKING } from '../../engine/games/quiz/results';
import { QUIZ_SETTINGS } from '../../engine/games/quiz/settings';
import type { Listed } from '../../engine/questions/fact-set';
import type { Given } from '../../engine/record/sum-attempt';
import { readSettings } from '../../engine/settings/read-settings';
import { enQuiz } from '../../locales/english/quiz';
import type { Strings } from '../../locales/strings';
import type { AnswerField } from '../../ui/answer/answer-field';
import { CHOICES, withChoices } from '../../ui/choices/feature';
import { loadQuestions, withQuestions } from '../../ui/equation/questions';
import { GameController } from '../../ui/game/game-controller';
import { GameDialogs, type DialogContents } from '../../ui/dialogs/game-dialogs';
import { PracticeFeatures } from '../../ui/game/practice-features';
import { gameFrame } from '../../ui/game/game-frame';
import { SecondClock } from '../../ui/timer/second-clock';
import { validateLessonAnswer } from '../../ui/lesson/typed-lesson';
import { ADAPTIVE, type QuizController, type QuizDialogs } from './controller';
import type { OwnQuestions } from './own-questions';
import { SUM_VIEWS } from './question-views';
import { quizScreen } from './quiz-screens';
import lessonCss from '../../ui/lesson/lesson.css';
import answerCss from '../../ui/answer/answer-field.css';
import timerCss from '../../ui/timer/timer.css';
import huesCss from '../../ui/hues/hues.css';
import ownCss from './math-quiz.css';

const DIALOGS = new Feature<DialogContents<QuizSession['settings']>>(() => import('./dialogs'));
const OWN_QUESTIONS = new Feature(() => import('./own-questions'));
const TABLES_CHECK = new Feature(() => import('./tables-check'));

/**
 * A quiz of fixed length: type the answer to each question, with or without a timer.
 *
 * @slot - `<math-question>` elements. They replace any other choice of questions.
 * @slot header - A logo or a line of instructions, under the title.
 * @slot character - Your own mascot, in place of ours.
 * @slot welcome - Your content on the first screen.
 * @slot result - Your content on the result screen.
 */
@Component({ tag: 'math-quiz', shadow: true })
export class MathQuiz {
  static readonly formAssociated: boolean = true;

  private readonly controller: QuizController = new GameController(this, {
    get game() {
      const game = withQuestions(plainQuizGame);
      return TABLES_CHECK.module?.quizWithCheck(game) ?? game;
    },
    check: () => this.own?.check(),
    load: (settings: { preset?: unknown; topics?: unknown }): Promise<unknown> | undefined =>
      withChoices(
        this.controller.view,
        settings,
        this.loadOwn() ??
          loadQuestions(this.controller.view, settings) ??
          (settings.preset ? this.controller.view.waitFor(TABLES_CHECK) : undefined),
      ),
    settings: QUIZ_SETTINGS,
    marking: QUIZ_MARKING,
    english: enQuiz,
    css: [lessonCss, answerCss, timerCss, huesCss, ownCss],
    practice: view => new PracticeFeatures(view, ADAPTIVE),
    waitsForResume: true,
    chosenRules: () => ({ timeFactor: this.dialogs.timeFactor, ...this.own?.rules() }),
    restoring: ({ settings }) => this.dialogs.restoreTime(settings),
    changed: (state, fresh) => {
      if (fresh) this.field = CHOICES.module?.choiceField(this.controller, this.own) ?? this.newField(state.listed);
      if (fresh || isBetween(state)) this.field.reset();
      else if (state.phase === 'paused') this.field.saveDraft();
      this.clock.set(state.until);
    },
  });
  private readonly clock: SecondClock = new SecondClock(() =>
    this.controller.play({ type: 'tick', typed: this.field.typed }),
  );
  private readonly dialogs: QuizDialogs = new GameDialogs(this.controller, this, {
    isTimed: () => {
      const rules = readSettings<{ questionSeconds: unknown }>(this.controller.game.settings, this);
      return rules.ok && rules.value.questionSeconds !== 'off';
    },
    contents: DIALOGS,
  });
  private own?: OwnQuestions;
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
  /** `easy` (small sums and differences), `medium` or `hard`: the numbers, where no facts are chosen. Default `medium`. */
  @Prop() difficulty?: string;
  /** `tables-check` rehearses England's Multiplication Tables Check. Other attributes win over it. */
  @Prop() preset?: string;
  /** How many questions to ask, 1–200. Default 20, or with `order="listed"` the whole list. */
  @Prop() questions?: string | number;
  /** The time for each question, 2–120, or `off`. Default `off`. */
  @Prop() questionSeconds?: string | number;
  /** The operations to mix: any of `add`, `subtract`, `multiply`, `divide`, or their signs. */
  @Prop() operations?: string | readonly string[];
  /** The times tables to ask, 1–99, such as `2, 5, 7-9`. */
  @Prop() tables?: string | number | readonly number[];
  /** The range of sums and minuends, within 0–1000, such as `10-20`. */
  @Prop() sums?: string | number | readonly number[];
  /** The topics to ask, such as `doubles-50, halves-100`, or `year-1` to `year-6`. They replace `operations`, `tables` and `sums`. */
  @Prop() topics?: string | readonly string[];
  /** Your own list of up to 100 questions, such as `7x8, 3.4x10, 3/4 of 24`. It replaces the other choices of facts. */
  @Prop() facts?: string | readonly string[];
  /** `shuffled`, or `listed` to ask each line of `facts` once, in order. Default `shuffled`. */
  @Prop() order?: string;
  /** The range of the numbers that a table is multiplied by, within 0–999, such as `11-99`. Default `1-12`. */
  @Prop() factors?: string | number | readonly number[];
  /** The number to find: `result`, `operand` (as in `3 + ? = 10`) or `mixed`. Default `result`. */
  @Prop() missing?: string;
  /** When marks are shown: after `each` answer, or only at the `end`. Default `each`. */
  @Prop() feedback?: string;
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

  componentWillLoad(): void {
    // The page's parser, or a framework, may add questions after the quiz.
    new MutationObserver(() => this.controller.view.update()).observe(this.host, { childList: true, subtree: true });
  }

  connectedCallback(): void {
    this.controller.connect();
  }

  disconnectedCallback(): void {
    this.controller.disconnect();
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
  async getSession(): Promise<QuizSession | null> {
    return this.controller.getSession(quizSnapshot);
  }

  /** Resumes from a record or its JSON text. A bad record rejects with its cause and changes nothing. */
  @Method()
  async restore(session: unknown): Promise<void> {
    return this.controller.restore(session);
  }

  private loadOwn(): Promise<unknown> | undefined {
    const { controller } = this;
    if (this.own || !this.host.querySelector(QUESTION_SELECTOR)) return undefined;
    this.own = OWN_QUESTIONS.module && new OWN_QUESTIONS.module.OwnQuestions(controller);
    return controller.view.waitFor(OWN_QUESTIONS);
  }

  private newField(listed: Listed): AnswerField<Given> {
    return (this.own ?? SUM_VIEWS).fieldFor(
      this.controller.view,
      given => this.controller.play({ type: 'answer', given }),
      {
        validate: given => validateLessonAnswer(this.controller.view, this.controller.state?.lesson, given),
        clearsInvalid: true,
        isDisabled: () => this.controller.state !== null && isBetween(this.controller.state),
        onIgnored: () => this.controller.play({ type: 'stray-key' }),
      },
      listed,
      () => {
        const state = this.controller.state as QuizState;
        return state.lesson ?? state.question.fact;
      },
    );
  }

  render(): VNode {
    const { controller, dialogs, field } = this;
    void this.loadOwn();
    return gameFrame(controller, quizScreen(controller, dialogs, field, this.own), dialogs.render());
  }
}
