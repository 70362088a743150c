// What `teach` adds to a game with typed answers: the lesson after a miss, and "Show me".
import { h } from '@stencil/core';
import { teachesAtOnce } from '../../engine/record/lesson';
import type { BaseSession } from '../../engine/record/session';
import { typedQuestion, type SumAttempt } from '../../engine/record/sum-attempt';
import type { enTeaching } from '../../locales/english/teaching';
import { sayQuestion, writeQuestion } from '../../locales/questions';
import type { AnswerField, PassButton } from '../answer/answer-field';
import { sum } from '../frame/box';
import { feedback, QUESTION_ID, type Screen } from '../game/screen';
import type { View } from '../frame/view';
import { EXPLANATIONS } from './feature';

type LessonView = View<keyof typeof enTeaching | 'sayUnknown'>;

/** The hint for a wrong answer in a lesson. */
export function validateLessonAnswer(
  { i18n }: LessonView,
  lesson: SumAttempt | undefined,
  given: number,
): string | false {
  return !!lesson && given !== lesson.expected && i18n.text('lessonType', { n: lesson.expected });
}

/** "Show me", in a game that teaches. */
export function showMe({ i18n }: LessonView, session: BaseSession, onPass: () => void): PassButton | undefined {
  const label = i18n.text(teachesAtOnce(session) ? 'showMe' : 'showLater');
  return (session.settings as { teach?: boolean }).teach ? { label, onPass } : undefined;
}

/** The missed question again, with its explanation. It replaces the status row, since the clock is stopped. */
export function lessonScreen(
  view: LessonView,
  miss: SumAttempt,
  field: AnswerField,
  keypad: unknown,
): Omit<Screen, 'name'> {
  const { i18n, maths } = view;
  const question = typedQuestion(miss);
  const explanation = view.use(EXPLANATIONS)?.explain(view, question);
  const answer = i18n.text('lessonType', { n: miss.expected });
  const advice = explanation ? i18n.text('lessonLook') : answer;
  const opening = miss.blank ? '' : `${i18n.text('notQuite')} `;
  const said = sayQuestion(i18n, question);
  return {
    isLesson: true,
    talk: [
      field.hint() || feedback(opening + advice, 'lesson', miss.blank ? undefined : false),
      <p part="prompt" class="taught" id={QUESTION_ID} key="taught">
        {sum(writeQuestion(i18n, maths, question), said)}
      </p>,
      explanation?.content,
    ],
    say: `${opening}${said}. ${explanation?.speech ?? ''} ${answer}`,
    controls: field.render(keypad),
  };
}
