import { h, type VNode } from '@stencil/core';
import { randomAt } from '../../engine/core/random';
import { choicesFor } from '../../engine/questions/choices';
import type { Sum } from '../../engine/questions/facts';
import { questionId, typedQuestion, type FlatQuestion, type Question } from '../../engine/questions/question';
import { isWorded } from '../../engine/questions/worded';
import { isChosen } from '../../engine/record/chosen';
import type { BaseSession } from '../../engine/record/session';
import { correctsMiss, type Given, type SumAttempt } from '../../engine/record/sum-attempt';
import { enChoices } from '../../locales/english/choices';
import { AnswerField, type PassButton } from '../answer/answer-field';
import { EQUATIONS } from '../equation/feature';
import { button, FOCUS, MATHS, spoken, type Content } from '../frame/box';
import { icon, TICK, type Icon } from '../frame/icons';
import type { View } from '../frame/view';
import { feedback, QUESTION_ID } from '../game/screen';
import { explainTyped } from '../lesson/explanations-for';
import { ChoiceKeys } from './choice-keys';
import { BULB } from '../lesson/bulb';
import css from './choices.css';

/** Four answers of this many digits fit in one row. */
const SHORT = 4;

const CROSS: Icon = ['cross', 'M5 5l14 14M19 5 5 19'];

/** The state of a quiz or a race. */
type Asking = { readonly session: BaseSession; readonly phase: string; readonly lesson?: SumAttempt } & (
  { readonly question: Question<Sum> } | { readonly drawn: { readonly problem: FlatQuestion } }
);

/** The controller of a quiz or a race. */
interface Game {
  readonly view: View;
  readonly state: Asking | null;
  play(move: { type: 'answer'; given: Given }): void;
}

/** An author's questions, which know the open one's unit. */
interface Units {
  readonly unit: string;
}

/** Four answers to choose from, in the place of the answer field. */
class ChoiceField extends AnswerField<Given> {
  private readonly keyboard: ChoiceKeys = new ChoiceKeys();
  /** The timer draws the question again each second. */
  private cached?: { readonly place: string; readonly choices: readonly string[] };
  /** The wrong choices that were pressed in the open lesson. */
  private tried: string[] = [];
  /** About how many digits wide the last choices were. The empty buttons between two questions keep their layout. */
  private widest = 1;

  constructor(
    private readonly game: Game,
    private readonly units?: Units,
  ) {
    super(game.view, given => game.play({ type: 'answer', given }));
  }

  override reset(): void {
    this.keyboard.reset();
  }

  /** In a lesson, the line that says what to do. */
  override hint(): VNode | false {
    const { lesson, phase } = this.state;
    if (!lesson || phase !== 'question') return false;
    const { text } = this.texts;
    const { length } = this.tried;
    if (length > 0) return feedback(this.goOn('typed'), `hint${length}`);
    const isExplained = !isWorded(lesson) && explainTyped(this.view, typedQuestion(lesson));
    const advice = isExplained ? text('chooseLook') : this.goOn('typed');
    return lesson.blank ? feedback(advice, 'lesson') : feedback(`${text('notQuite')} ${advice}`, 'lesson', false);
  }

  /** "Choose 56 to go on.", to be read or to be heard. */
  override goOn(form: 'typed' | 'said'): string {
    const right = this.choices.find(choice => correctsMiss(this.state.lesson as SumAttempt, choice)) as string;
    return this.texts.text('chooseToGoOn', { n: this.show(right)[form] });
  }

  override render(_keypad: unknown, _urgency?: string, pass?: PassButton): VNode[] {
    const { text } = this.texts;
    // Between two questions the next one's choices stay hidden, and the buttons stay to keep the focus.
    const isOpen = this.state.phase === 'question';
    const choices = isOpen ? this.choices : ['', '', '', ''];
    const unit = (this.units?.unit.length ?? 0) / 2;
    if (isOpen) this.widest = Math.max(...choices.map(choice => this.show(choice).length)) + unit;
    const { widest } = this;
    return [
      <div
        part="choices"
        class={{ entry: true, choices: true, short: widest <= SHORT }}
        key="choices"
        role="group"
        aria-label={text('chooseHelp')}
        aria-describedby={QUESTION_ID}
        tabindex={-1}
        style={{ '--_length': `${widest}` }}
        onKeyDown={(event: KeyboardEvent) => this.keyboard.onKeyDown(event, choices)}
        {...FOCUS}
      >
        {choices.map((choice, place) => (
          // The guard against double taps lets a tap on a sibling through, so these buttons have no siblings.
          <div key={place}>{choice ? this.choice(choice) : this.blank()}</div>
        ))}
      </div>,
      pass && (
        <div class="entry" key="pass">
          {button('show-me', 'quiet pass', [icon(BULB), <span>{pass.label}</span>], () => isOpen && pass.onPass())}
        </div>
      ),
    ];
  }

  private choice(choice: string): VNode {
    const { lesson } = this.state;
    const { written, said } = this.show(choice);
    const unit = this.units?.unit ?? '';
    const isOut = !!lesson && [...this.tried, lesson.typed ?? `${lesson.given}`.replace('-', '−')].includes(choice);
    // After a second miss the right answer is pointed out, for a child who cannot read the hint.
    const isShown = !!lesson && this.tried.length > 0 && correctsMiss(lesson, choice);
    const state = isOut ? ' tried' : isShown ? ' suggested' : '';
    const label = [
      <span key={`${choice} ${unit}`} aria-hidden="true">
        <span {...MATHS}>{written}</span>
        {unit && <bdi part="unit"> {unit}</bdi>}
      </span>,
      spoken(`${said} ${unit}`.trim(), { key: `said ${choice}` }),
      isOut ? icon(CROSS) : isShown && icon(TICK),
    ];
    const attributes = { key: 'choice', 'aria-disabled': isOut ? 'true' : undefined };
    return button(`choice key${state}`, `key${state}`, label, () => this.choose(choice), attributes);
  }

  private blank(): VNode {
    const label = spoken(this.texts.text('answer'), { key: 'blank' });
    return button('choice key', 'key', [label], () => this.reset(), { key: 'choice', 'aria-disabled': 'true' });
  }

  private choose(choice: string): void {
    const { lesson } = this.state;
    const isRefused = lesson && !correctsMiss(lesson, choice);
    this.reset();
    this.tried = isRefused ? [...this.tried, choice] : [];
    if (isRefused) this.view.update();
    else this.game.play({ type: 'answer', given: choice });
  }

  /** A plain answer: drawn, in words, and on one line. A game with only facts has no typesetter, and needs none. */
  private show(answer: string): { written: Content; said: string; typed: string; length: number } {
    const number = this.view.i18n.number(Number(answer));
    const typeset = this.question.fact.operator === 'equation' && EQUATIONS.module?.showAnswer(this.view, answer);
    return typeset || { written: number, said: number, typed: number, length: number.length };
  }

  private get state(): Asking {
    return this.game.state as Asking;
  }

  private get question(): Question<Sum> {
    const { state } = this;
    if (state.lesson) return typedQuestion(state.lesson);
    return 'question' in state ? state.question : typedQuestion(state.drawn.problem);
  }

  /** They depend only on the seed, the question and its place. A lesson has those of its miss. */
  private get choices(): readonly string[] {
    const { question, state } = this;
    const { seed, position, practiceOf } = state.session;
    const { index, round = 1 } = position as { index: number; round?: number };
    const place = [practiceOf ? 'drill' : round, state.lesson ? index - 1 : index, questionId(question)].join();
    if (this.cached?.place !== place)
      this.cached = { place, choices: choicesFor(question, randomAt(seed, 'choices', place)) };
    return this.cached.choices;
  }

  private get texts(): View<keyof typeof enChoices>['i18n'] {
    return this.view.extend(enChoices, css).i18n;
  }
}

/** The field for a game that has just begun, if its answers are chosen. */
export function choiceField(game: Game, units?: Units): AnswerField<Given> | undefined {
  return isChosen((game.state as Asking).session) ? new ChoiceField(game, units) : undefined;
}
