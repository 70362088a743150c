import { h, type VNode } from '@stencil/core';
import { unsimplifiedAnswer } from '../../engine/board/unsimplified';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { answerText } from '../../engine/questions/question-text';
import type { Shown } from '../../ui/equation/shown';
import { showAnswer, showQuestion } from '../../ui/equation/typeset';
import { MATHS, spoken, type Content } from '../../ui/frame/box';
import { fitted, ONE_LINE, WRAPPED } from './fit';
import type { BoardView } from './view';

/** A question of up to this many characters reads better small than on two lines. */
const SHORT = { alone: 12, inList: 18 };

/** A question with its gap. The board's questions can all be read. */
export function asked(view: BoardView, question: Question<Sum>): Shown {
  return showQuestion(view, question) as Shown;
}

/** A question in words, with its answer or without. */
export function said(view: BoardView, question: Question<Sum>, isSolved: boolean): string {
  return (showQuestion(view, question, isSolved ? answer => answer : undefined) as Shown).said;
}

/** A question's answer, after its unsimplified form if it has one. */
export function answerOf(view: BoardView, question: Question<Sum>): Content {
  const [unsimplified, answer] = [unsimplifiedAnswer(question), answerText(question)].map(
    text => text && showAnswer(view, text)?.written,
  );
  return [unsimplified && [unsimplified, ' = '], answer];
}

/** Signs and numbers, which a screen reader passes over. Only what `isLong` may wrap. */
export function written(content: Content, isLong: boolean = false): VNode {
  return (
    <span {...MATHS} class={{ written: true, long: isLong }} aria-hidden="true">
      {content}
    </span>
  );
}

/** A question that is as large as its box allows. */
export function prompt(view: BoardView, question: Question<Sum>): VNode {
  const { written: content, length } = asked(view, question);
  return (
    <div part="prompt" class="fitted prompt" {...fitted(0.8, [ONE_LINE, WRAPPED])}>
      {written(content, length > SHORT.alone)}
    </div>
  );
}

/**
 * A question whose gap is as large as its answer, so that nothing moves when that is shown. `isMarked` says that pupils
 * mark their own answers against it.
 */
export function withGap(view: BoardView, question: Question<Sum>, isSolved: boolean, isMarked?: boolean): VNode[] {
  const shown = showQuestion(view, question, answer => ({
    ...answer,
    written: (
      <span part={isSolved ? 'solution' : 'gap'} class={{ gap: true, solution: isSolved }}>
        <span>{isMarked && unsimplifiedAnswer(question) ? answerOf(view, question) : answer.written}</span>
      </span>
    ),
  })) as Shown;
  return [written(shown.written, shown.length > SHORT.inList), spoken(said(view, question, isSolved))];
}

/** A picture that fills the space left to it, if there is one. */
export function illustration(picture: Content): Content {
  return (
    picture && (
      <div class="illustration" key="illustration" {...MATHS}>
        {picture}
      </div>
    )
  );
}

/** The letter of each panel. */
export function panelLabels({ i18n }: BoardView): string[] {
  return i18n.text('boardPanels').split(' ');
}

/** A panel's letter in its box. */
export function panelBadge(label: string): VNode {
  return (
    <span part="panel-label" class="panel-label">
      {label}
    </span>
  );
}
