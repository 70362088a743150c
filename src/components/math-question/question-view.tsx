import { h, type VNode } from '@stencil/core';
import { readPageQuestion, type PageQuestion } from '../../browser/page-question';
import { equation, type Sum } from '../../engine/questions/facts';
import { questionText } from '../../engine/questions/question-text';
import { questionAbout, type Question } from '../../engine/questions/question';
import { isWorded } from '../../engine/questions/worded';
import { readSetting } from '../../engine/settings/read-settings';
import { SPEAK } from '../../engine/settings/teaching';
import type { OwnField } from '../../ui/answer/own-field';
import { DEFERRED } from '../../ui/deferred/feature';
import type { Shown } from '../../ui/equation/shown';
import { loadFailure, MATHS, spoken, type Content } from '../../ui/frame/box';
import { FreshText } from '../../ui/frame/fresh-text';
import { icon, TICK } from '../../ui/frame/icons';
import { containKey } from '../../ui/game/keys';
import { feedback, QUESTION_ID } from '../../ui/game/screen';
import { show } from '../../ui/game/sums';
import { explainTyped } from '../../ui/lesson/explanations-for';
import { typeToGoOn } from '../../ui/lesson/typed-lesson';
import { SPEECH } from '../../ui/speech/feature';
import blockCss from './block.css';
import type { QuestionController } from './controller';

/** A question with nothing to explain it gives its answer after this many misses, so that nobody is stuck. */
const MISSES_BEFORE_ANSWER = 2;

/** A sum. Where its gap comes last and the field is beside it, the field stands in the gap's place. */
function sumOf({ view }: QuestionController, question: Question<Sum>, isBesideField: boolean): Shown {
  const shown = show(view, question);
  const [, start] = /^(.* = \?)(?: r \?)?$/.exec(questionText(question)) ?? [];
  if (!start || !isBesideField) return shown;
  const oneGap = question.fact.operator === 'equation' ? questionAbout(equation(start, '0')) : question;
  return { ...shown, written: show(view, oneGap, () => '').written };
}

/** The author's explanation, or else the lesson of a sum. A lesson starts loading before the first miss. */
function explanationOf(controller: QuestionController, page: PageQuestion, question: Question<Sum>): Content {
  if (page.explanation !== undefined) {
    return (
      <div part="explanation" class="own-explanation" key="explanation">
        <slot name="explanation" />
      </div>
    );
  }
  if (!controller.isInUse || isWorded(question.fact)) return null;
  controller.view.useTexts('explanations');
  return explainTyped(controller.view, question)?.content;
}

/** The mark of the last try, and after a miss what to do next. */
function markOf({ view, tries }: QuestionController, isExplained: boolean): Content {
  const { text } = view.i18n;
  const last = tries.at(-1)?.attempts[0];
  if (!last) return null;
  if (last.correct) return feedback([icon(TICK), text('right')], tries.length, true);
  const isStuck = tries.length >= MISSES_BEFORE_ANSWER + Number(isExplained);
  const advice = isStuck ? typeToGoOn(view, last, 'typed') : text(isExplained ? 'lessonLook' : 'questionAgain');
  return feedback(`${text('notQuite')} ${advice}`, tries.length, false);
}

function speakButton(controller: QuestionController, text: string): Content {
  const speech = readSetting(SPEAK, controller.element.speak) && controller.view.use(SPEECH);
  return speech && (controller.speaker ??= new speech.Speaker(controller.view)).render(undefined, text, true);
}

function asking(controller: QuestionController, page: PageQuestion, question: Question<Sum>): Content {
  const field = controller.field as OwnField;
  const hasWords = isWorded(question.fact);
  const sum = hasWords ? undefined : sumOf(controller, question, !page.hasContent);
  const explanation = explanationOf(controller, page, question);
  const isMissed = controller.tries.at(-1)?.attempts[0].correct === false;
  const words = hasWords && page.ask;
  return [
    // A sum and its field run from left to right in every language.
    <div class="line" key="line" dir={sum && !page.hasContent ? 'ltr' : undefined}>
      <div part="prompt" class="prompt" id={QUESTION_ID}>
        <slot />
        {words && <span>{words}</span>}
        {sum && [
          <span {...MATHS} class="sum equation" aria-hidden="true">
            {sum.written}
          </span>,
          spoken(sum.said),
        ]}
        {!page.hasContent && !page.ask && <span hidden>{page.words}</span>}
      </div>
      <div class="answering" onFocusin={controller.onFocus} onInput={controller.onInput}>
        {field.render('off', field.mark)}
        {speakButton(controller, [page.words, words, sum?.said].filter(Boolean).join(' '))}
      </div>
    </div>,
    <div class="talk" aria-live="polite" key="talk">
      {field.hint() || markOf(controller, !!explanation)}
      {isMissed && explanation}
      {loadFailure(controller.view)}
    </div>,
  ];
}

/** Draws the question. In a quiz, the quiz draws all but the author's content, and says when to show the explanation. */
export function questionView(controller: QuestionController): VNode {
  const { view } = controller;
  if (controller.isInQuiz) {
    view.styles.apply();
    return (
      <div class="in-quiz" key="in-quiz">
        <slot />
        <div class="own-explanation">
          <slot name="explanation" />
        </div>
      </div>
    );
  }
  const page = readPageQuestion(view.element.host);
  const question = controller.read(page);
  const { lang, untranslated } = view.i18n;
  if (page.hasContent) view.styles.add(blockCss);
  const keys = { onKeyDown: containKey, onKeyUp: containKey, onKeyPress: containKey };
  const content = question?.ok
    ? asking(controller, page, question.value)
    : [<slot />, question ? view.use(DEFERRED)?.errorMessage(view, question.error) : [page.ask, loadFailure(view)]];
  view.styles.apply();
  return (
    <div part="frame" class="frame" lang={lang} key="alone" {...keys}>
      <FreshText english={untranslated}>{content}</FreshText>
      <slot name="form" />
    </div>
  );
}
