import type { EventEmitter } from '@stencil/core';
import type { AnswerDetail } from '../../browser/events';
import { Feature } from '../../browser/feature';
import { pageLang } from '../../browser/nearest-lang';
import type { PageQuestion } from '../../browser/page-question';
import type { Result } from '../../engine/core/result';
import { QUESTIONS_GAME, resultOfTry, tryQuestion, type TrySession } from '../../engine/games/one-question';
import type { Sum } from '../../engine/questions/facts';
import { readPlainQuestion } from '../../engine/questions/own-question';
import { questionId, type Question } from '../../engine/questions/question';
import type { Given } from '../../engine/record/sum-attempt';
import { readSetting } from '../../engine/settings/read-settings';
import { PLAYER } from '../../engine/settings/shared';
import { enQuestion } from '../../locales/english/question';
import { AnswerField } from '../../ui/answer/answer-field';
import { ownField, type OwnField } from '../../ui/answer/own-field';
import { FORMS, usesForm } from '../../ui/form/feature';
import type { FormElement } from '../../ui/form/form-element';
import type { FormControl } from '../../ui/form/form-control';
import { View } from '../../ui/frame/view';
import { forwardFocus } from '../../ui/game/focus';
import { newIdAndStart } from '../../ui/game/new-record';
import { warnOfMisspellings } from '../../ui/deferred/mistakes';
import type { Speaker } from '../../ui/speech/speaker';
import css from './math-question.css';

const NOTATION = new Feature(() => import('./notation'));

/** What `<math-question>` gives its controller. */
export interface QuestionComponent extends FormElement {
  readonly player?: string;
  readonly speak?: unknown;
  readonly mathAnswer: EventEmitter<AnswerDetail>;
}

/** Runs a question that stands alone: its tries, its event and its form. */
export class QuestionController {
  readonly view: View<keyof typeof enQuestion>;
  /** The answers that were checked, the latest last. */
  tries: TrySession[] = [];
  /** Null while the question cannot be read. */
  field: OwnField | null = null;
  speaker?: Speaker;
  /** Whether the player has turned to the question. Its lesson starts loading then. */
  isInUse = false;
  private question?: Question<Sum>;
  /** The question and the player that the tries belong to. */
  private task = '';
  /** An answer that is typed and not checked yet. A form that is sent now must not lose it. */
  private unchecked?: TrySession;
  private openedAt = 0;
  private form?: FormControl;

  constructor(readonly element: QuestionComponent) {
    this.view = new View(element, enQuestion, [css]);
    forwardFocus(element.host);
  }

  /** Whether a quiz asks the question. The element then only shows its content. */
  get isInQuiz(): boolean {
    return this.element.host.closest(QUESTIONS_GAME) !== null;
  }

  /** Call from `connectedCallback`. */
  connect(): void {
    const { view } = this;
    const { host } = this.element;
    const signal = view.connect();
    this.speaker = undefined;
    warnOfMisspellings(host, signal);
    // The page's parser, or a framework, may add the content after the element.
    const observer = new MutationObserver(() => view.update());
    observer.observe(host, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Call from `componentDidRender`. */
  rendered(): void {
    const { view, element } = this;
    if (usesForm(element) && !this.isInQuiz) {
      this.form ??= view.use(FORMS)?.createFormControl(view, {
        slot: 'form',
        records: () => this.tries.concat(this.unchecked ?? []),
        resultOf: session => resultOfTry(session as TrySession),
        requirement: () => view.i18n.text('questionRequired'),
        reset: () => this.reset(),
      });
    }
    this.form?.rendered();
  }

  /** Reads what the page asks. Undefined while the code for that loads. Another question or player starts afresh. */
  read(page: PageQuestion): Result<Question<Sum>> | undefined {
    const { view, element } = this;
    const plain = readPlainQuestion(page);
    const notation = plain ? undefined : view.use(NOTATION);
    const read = plain ?? notation?.read(page, pageLang(element.host));
    const question = (this.question = read?.ok ? read.value : undefined);
    const task = JSON.stringify([question && questionId(question), element.player]);
    if (task !== this.task) {
      const check = (given: Given): void => this.check(given);
      const Field = notation?.Field ?? AnswerField<Given>;
      this.field = question ? ownField(Field, view, check, {}, [question.fact], () => question.fact) : null;
      this.reset();
    }
    this.task = task;
    if (this.field) this.field.unit = page.unit;
    return read;
  }

  /** A try is timed from when the player turns to the question. */
  readonly onFocus = (): void => {
    this.openedAt ||= performance.now();
    this.isInUse = true;
    this.view.update();
  };

  readonly onInput = (): void => {
    const field = this.field as OwnField;
    const { typed } = field;
    this.unchecked = typed === null ? undefined : this.mark(typed);
    field.mark = '';
    this.view.update();
  };

  private mark(given: Given): TrySession {
    const ms = this.openedAt && Math.round(performance.now() - this.openedAt);
    const player = readSetting(PLAYER, this.element.player);
    return tryQuestion(this.question as Question<Sum>, given, ms, { ...newIdAndStart(), player });
  }

  private check(given: Given): void {
    const field = this.field as OwnField;
    const session = this.mark(given);
    const [[attempt], last] = [session.attempts, this.tries.at(-1)?.attempts[0]];
    // A second press of Check is not another try.
    const isRepeat = last && (last.correct || (last.given === attempt.given && last.typed === attempt.typed));
    field.mark = (isRepeat ? last : attempt).correct ? 'correct' : 'wrong';
    // The next try then replaces the miss.
    if (!attempt.correct) this.element.host.shadowRoot?.querySelector<HTMLInputElement>('input:focus')?.select();
    this.unchecked = undefined;
    if (!isRepeat) [this.tries, this.openedAt] = [[...this.tries, session], performance.now()];
    this.view.update();
    if (!isRepeat) this.element.mathAnswer.emit({ session, attempt, result: resultOfTry(session) });
  }

  private reset(): void {
    [this.tries, this.unchecked, this.openedAt] = [[], undefined, 0];
    const { field } = this;
    if (!field) return;
    field.mark = undefined;
    field.reset();
    field.mark = '';
  }
}
