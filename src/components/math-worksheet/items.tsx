// One line of a sheet or of its key.
import { h, type VNode } from '@stencil/core';
import type { Sum } from '../../engine/questions/facts';
import { answerText, questionText } from '../../engine/questions/question-text';
import type { Question } from '../../engine/questions/question';
import { showQuestion } from '../../ui/equation/typeset';
import { MATHS, spoken } from '../../ui/frame/box';
import type { Shown } from '../../ui/equation/shown';
import type { Extent } from './layout';
import type { SheetView } from './view';

/** A numbered question, and the space that it takes. */
export interface Item extends Extent {
  readonly node: VNode;
}

/** A key's answers are bold, which is wider. */
const BOLD_WIDTH = 1.2;

/** What takes more than one line's height: a fraction, or ten-frames. */
const TALL = /\/|count/;

function item(view: SheetView, place: number, { written, said }: Shown): VNode {
  return (
    <li part="question">
      <span part="question-number" class="place">
        {view.i18n.number(place + 1)}
      </span>
      <span {...MATHS} class="sum equation" aria-hidden="true">
        {written}
      </span>
      {spoken(said)}
    </li>
  );
}

/** A question with a box in each gap. Nothing in it depends on the answer. */
export function askedItem(view: SheetView, question: Question<Sum>, place: number): Item {
  const text = questionText(question);
  const shown = showQuestion(view, question, () => ({ written: <span part="gap" class="gap" />, length: 0 })) as Shown;
  // With its gaps filled, a question is said with its answer.
  const { said } = showQuestion(view, question) as Shown;
  return {
    node: item(view, place, { ...shown, said }),
    length: shown.length,
    boxes: text.split('?').length - 1,
    isTall: TALL.test(text),
    hasBoxInFraction: /\?\/|\/\?/.test(text),
  };
}

/** A question with its answer marked. */
export function answeredItem(view: SheetView, question: Question<Sum>, place: number): Item {
  const shown = showQuestion(view, question, ({ written, length }) => ({
    written: <b part="key-answer">{written}</b>,
    length: length * BOLD_WIDTH,
  })) as Shown;
  return {
    node: item(view, place, shown),
    length: shown.length,
    boxes: 0,
    isTall: TALL.test(questionText(question) + answerText(question)),
    hasBoxInFraction: false,
  };
}

/** The most characters that go into one box. */
export function longestAnswer(questions: readonly Question<Sum>[]): number {
  return Math.max(...questions.flatMap(question => answerText(question).split(' r ')).map(({ length }) => length));
}
