// What `<math-quiz>` loads to ask the `<math-question>` elements inside it.
import { h, type VNode } from '@stencil/core';
import type { QuizQuestion } from '../../browser/quiz-questions';
import type { QuizState } from '../../engine/games/quiz/moves';
import type { Sum } from '../../engine/questions/facts';
import { answerText } from '../../engine/questions/question-text';
import { typedQuestion, type Question } from '../../engine/questions/question';
import { isWorded } from '../../engine/questions/worded';
import { ANY_LIST } from '../../engine/settings/any-list';
import { ownField, type OwnField } from '../../ui/answer/own-field';
import { EquationField } from '../../ui/equation/equation-field';
import { LISTS } from '../../ui/equation/questions';
import { EQUATIONS } from '../../ui/equation/feature';
import { showAnswer, showQuestion } from '../../ui/equation/typeset';
import { MATHS, spoken, type Content } from '../../ui/frame/box';
import { feedback, lastMark, QUESTION_ID } from '../../ui/game/screen';
import { inline, show, solved } from '../../ui/game/sums';
import { typeToGoOn } from '../../ui/lesson/typed-lesson';
import '../../ui/nested/question';
import type { QuizController } from './controller';
import { OwnList, QUESTION_SLOT } from './own-list';
import { SUM_VIEWS, type QuestionViews } from './question-views';
import css from './own-questions.css';

// This download has all that a list needs.
LISTS.module ??= { ANY_LIST, EquationField, showAnswer, showQuestion };
EQUATIONS.module ??= LISTS.module;

/** A quiz's own questions: their rules, and the views that take the place of those for sums. */
export class OwnQuestions extends OwnList implements QuestionViews {
  /** The open question's unit, or empty text. */
  unit = '';
  private field?: OwnField;

  constructor(private readonly controller: QuizController) {
    super(controller.view);
  }

  readonly fieldFor: QuestionViews['fieldFor'] = (view, onAnswer, options, listed, openSum) =>
    (this.field = ownField(EquationField, view, onAnswer, options, listed ?? [], openSum));

  readonly problem: QuestionViews['problem'] = (view, question, key, ...rest) => {
    const page = this.turnTo(question);
    if (!page || (page.element.parentElement === view.element.host && !page.hasContent && !isWorded(question.fact)))
      return SUM_VIEWS.problem(view, question, key, ...rest);
    return { content: [this.content(page, question, key)], said: this.say(page, question) };
  };

  readonly lastTypedMark: QuestionViews['lastTypedMark'] = (view, session, brief) =>
    lastMark(view, session, brief, attempt => {
      const question = typedQuestion(attempt);
      const page = this.find(question, session.position.index - 1);
      return isWorded(question.fact) ? this.answerTo(question, page) : solved(view, question, false);
    });

  readonly lessonScreen: QuestionViews['lessonScreen'] = (view, miss, field, keypad) => {
    const question = typedQuestion(miss);
    const page = this.turnTo(question);
    const screen = SUM_VIEWS.lessonScreen(view, miss, field, keypad);
    if (!page || (page.explanation === undefined && !isWorded(question.fact))) return screen;
    const { text } = view.i18n;
    // An explanation may stop short of the answer.
    const advice = (form: 'typed' | 'said'): string => field.goOn?.(form) ?? typeToGoOn(view, miss, form);
    const opening = miss.blank ? '' : `${text('notQuite')} `;
    return {
      ...screen,
      talk: [
        field.hint() || feedback(opening + advice('typed'), 'lesson', miss.blank ? undefined : false),
        this.content(page, question, 'lesson'),
      ],
      say: `${opening}${this.say(page, question)} ${page.explanation ?? ''} ${advice('said')}`,
    };
  };

  /** A question's answer, with its unit. */
  answerTo(question: Question<Sum>, page?: QuizQuestion): VNode[] {
    const answer = showAnswer(this.controller.view, answerText(question));
    const unit = page?.unit ?? '';
    return [
      <span aria-hidden="true">
        <span {...MATHS}>{answer?.written}</span> <bdi>{unit}</bdi>
      </span>,
      spoken(`${answer?.said} ${unit}`),
    ];
  }

  /** A question in the review, with its whole words. Undefined for a bare sum. */
  reviewed(question: Question<Sum>, index: number): Content {
    const { view } = this.controller;
    const page = this.find(question, index);
    view.styles.add(css);
    const words = page && [page.words, isWorded(question.fact) && page.ask].filter(Boolean).join(' ');
    if (!words) return undefined;
    const answer = isWorded(question.fact) ? <u>{this.answerTo(question, page)}</u> : solved(view, question, true);
    return [<bdi class="own-words">{words}</bdi>, ' ', answer];
  }

  /** The author's explanation of a question, as text. */
  explanationOf(question: Question<Sum>, index: number): Content {
    const text = this.find(question, index)?.explanation;
    return (
      text && (
        <p part="explanation" class="own-explanation" dir="auto">
          {text}
        </p>
      )
    );
  }

  private turnTo(question: Question<Sum>): QuizQuestion | undefined {
    const page = this.open(this.controller.state as QuizState, question);
    this.controller.view.styles.add(css);
    this.show(page?.element);
    this.unit = page?.unit ?? '';
    if (this.field) this.field.unit = this.unit;
    return page;
  }

  private say({ words, ask }: QuizQuestion, question: Question<Sum>): string {
    return `${words} ${isWorded(question.fact) ? ask : show(this.controller.view, question).said}`.trim();
  }

  /** The author's content, and any sum. A new key makes a screen reader read it. */
  private content({ ask }: QuizQuestion, question: Question<Sum>, key: string | number): VNode {
    const sum = isWorded(question.fact) ? ask : inline(question, show(this.controller.view, question));
    return (
      <div part="prompt" class={{ own: true, explained: key === 'lesson' }} id={QUESTION_ID} key={`own ${key}`}>
        <slot name={QUESTION_SLOT} />
        {sum && <p class={{ taught: !isWorded(question.fact) }}>{sum}</p>}
      </div>
    );
  }
}
