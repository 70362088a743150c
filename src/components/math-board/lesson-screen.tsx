import { h, type VNode } from '@stencil/core';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { explain, illustrate } from '../../ui/lesson/any-explanation';
import { backButton, control, nextButton } from './buttons';
import type { BoardController, OpenLesson } from './controller';
import { fitted } from './fit';
import css from './lesson-screen.css';
import { illustration, prompt, said, withGap } from './sums';
import type { BoardView, Screen } from './view';

/** A question's picture, with its answer or without. */
export function pictureOf(view: BoardView, question: Question<Sum>, isSolved: boolean): VNode | null {
  return isSolved ? explain(view, question).picture : illustrate(view, question);
}

/** How to work a question out. Each press solves one step and asks the next. */
export function lessonScreen(board: BoardController, lesson: OpenLesson): Screen {
  const { view } = board;
  const { question, step } = lesson;
  const { sentence, steps, picture: solvedPicture } = explain(view, question);
  view.styles.add(css);
  lesson.stepCount = steps.length;
  const isSolved = step === steps.length;
  const picture = isSolved ? solvedPicture : illustrate(view, question);
  const stage = (
    <div part="explanation" class="working">
      {prompt(view, question)}
      {sentence && (
        <p part="strategy" class="idea">
          {sentence}
        </p>
      )}
      <div class="below">
        {illustration(picture)}
        <div class="fitted" key="steps" {...fitted(0.25)}>
          <div>
            {steps.map((each, i) => (
              <div part="strategy-step" class={{ step: true, later: i > step }}>
                {withGap(view, each, i < step)}
              </div>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
  const { text } = view.i18n;
  const before = step > 0 ? `${said(view, steps[step - 1], true)}.` : sentence;
  return {
    title: text('boardHow'),
    stage,
    controls: [
      backButton(board),
      control('close', undefined, text('close'), () => board.showLesson(undefined)),
      nextButton(board),
    ],
    say: isSolved ? before : `${before} ${said(view, steps[step], false)}.`,
  };
}
