import { h, type VNode } from '@stencil/core';
import type { QuizSession } from '../../engine/games/quiz/record';
import { typedQuestion, type SumAttempt } from '../../engine/record/sum-attempt';
import { piecesOf } from '../../locales/questions';
import { MATHS, spoken, type Content } from '../../ui/box';
import type { QuizView } from './controller';

/** The whole fact is shown with its answer underlined, so that a miss never stands in the place of the right number. */
function row({ words, maths }: QuizView, attempt: SumAttempt, place: number): VNode {
  const { text, number } = words;
  const { correct, blank, given } = attempt;
  const [before, answer, after] = piecesOf(words, maths, typedQuestion(attempt));
  const mark = correct ? 'correct' : 'wrong';
  return (
    <tr>
      <td part="review-cell">{number(place)}</td>
      <td part="review-cell">
        <span {...MATHS} aria-hidden="true">
          {before}
          <u>{answer}</u>
          {after}
        </span>
        {spoken(maths.saySolved(attempt))}
      </td>
      <td part="review-cell">
        <span part={`given ${mark}`} class={mark}>
          <span aria-hidden="true">{correct ? '✓ ' : '✕ '}</span>
          {blank ? text('blank') : <span {...MATHS}>{number(given)}</span>}
          {spoken(text(correct ? 'right' : 'notQuite'))}
        </span>
      </td>
    </tr>
  );
}

/** Every question of a quiz, with the answer given. */
export function review(view: QuizView, { attempts, earlier }: QuizSession): Content {
  const { text } = view.words;
  return (
    attempts.length > 0 && (
      <table part="review" key="review">
        <thead>
          <tr>
            <th part="review-cell" scope="colgroup" colSpan={2}>
              {text('question')}
            </th>
            <th part="review-cell" scope="col">
              {text('answer')}
            </th>
          </tr>
        </thead>
        <tbody>{attempts.map((attempt, i) => row(view, attempt, (earlier?.answered ?? 0) + i + 1))}</tbody>
      </table>
    )
  );
}
