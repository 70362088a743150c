import { h, type VNode } from '@stencil/core';
import type { QuizSession } from '../../engine/games/quiz/record';
import { firstMisses } from '../../engine/record/drill';
import { type SumAttempt } from '../../engine/record/sum-attempt';
import { typedQuestion } from '../../engine/questions/question';
import { enResult } from '../../locales/english/result';
import { MATHS, spoken, type Content } from '../../ui/frame/box';
import { EQUATIONS } from '../../ui/equation/feature';
import { explainTyped } from '../../ui/lesson/explanations-for';
import { solved } from '../../ui/game/sums';
import type { QuizView } from './controller';
import type { OwnQuestions } from './own-questions';
import css from './review.css';

/** The whole fact is shown with its answer underlined, so that a wrong answer never appears inside the sum. */
function row(view: QuizView, attempt: SumAttempt, place: number, own?: OwnQuestions): VNode {
  const { text, number } = view.extend(enResult).i18n;
  const { correct, blank, given, typed } = attempt;
  const shown = typed && view.use(EQUATIONS)?.showAnswer(view, typed);
  const answer = shown ? (
    [
      <span {...MATHS} aria-hidden="true">
        {shown.written}
      </span>,
      spoken(shown.said),
    ]
  ) : (
    <span {...MATHS}>{typed ?? number(given)}</span>
  );
  const question = typedQuestion(attempt);
  const mark = correct ? 'correct' : 'wrong';
  return (
    <tr>
      <td part="review-cell">{number(place)}</td>
      <td part="review-cell">{own?.reviewed(question, place - 1) ?? solved(view, question, true)}</td>
      <td part="review-cell">
        <span part={`given ${mark}`} class={mark}>
          <span aria-hidden="true">{correct ? '✓ ' : '✕ '}</span>
          {blank ? text('blank') : answer}
          {spoken(text(correct ? 'right' : 'notQuite'))}
        </span>
      </td>
    </tr>
  );
}

function lessonFor(view: QuizView, miss: SumAttempt): Content {
  const explanation = explainTyped(view, typedQuestion(miss));
  return explanation?.isOneStep === false && explanation.content;
}

function explanationRow(explanation: Content): Content {
  return (
    explanation && (
      <tr>
        <td part="review-cell" class="explained" colSpan={3}>
          {explanation}
        </td>
      </tr>
    )
  );
}

/** Every question of a quiz, with the answer given. A miss has its author's explanation. Where teaching had to wait for the end, each other missed fact is explained once. */
export function review(view: QuizView, { attempts, earlier, settings }: QuizSession, own?: OwnQuestions): Content {
  const { text } = view.i18n;
  view.styles.add(css);
  const explained = settings.teach && settings.feedback === 'end' ? firstMisses(attempts, typedQuestion) : [];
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
        <tbody>
          {attempts.map((attempt, i) => {
            const index = (earlier?.answered ?? 0) + i;
            const authors = !attempt.correct && own?.explanationOf(typedQuestion(attempt), index);
            return [
              row(view, attempt, index + 1, own),
              explanationRow(authors || (explained.includes(attempt) && lessonFor(view, attempt))),
            ];
          })}
        </tbody>
      </table>
    )
  );
}
