// What `teach` adds to a game with typed answers: the lesson after a miss, and "Show me".
import { h } from '@stencil/core';
import { teachesAtOnce } from '../../engine/record/lesson';
import type { BaseSession } from '../../engine/record/session';
import { correctsMiss, type Given, type SumAttempt } from '../../engine/record/sum-attempt';
import { typedQuestion } from '../../engine/questions/question';
import type { enTeaching } from '../../locales/english/teaching';
import type { AnswerField, PassButton } from '../answer/answer-field';
import { EQUATIONS } from '../equation/feature';
import { feedback, QUESTION_ID, type Screen } from '../game/screen';
import { inline, show } from '../game/sums';
import type { View } from '../frame/view';
import { explainTyped } from './explanations-for';

type LessonView = View<keyof typeof enTeaching>;

/** "Type 56 to go on.", to be read or to be heard. */
export function typeToGoOn(view: View<'lessonType'>, miss: SumAttempt, form: 'typed' | 'said'): string {
  const answer =
    miss.operator === 'equation' && (view.use(EQUATIONS)?.showAnswer(view, miss.answer)?.[form] ?? miss.answer);
  return view.i18n.text('lessonType', { n: answer || miss.expected });
}

/** The hint for a wrong answer in a lesson. */
export function validateLessonAnswer(view: LessonView, lesson: SumAttempt | undefined, given: Given): string | false {
  return !!lesson && !correctsMiss(lesson, given) && typeToGoOn(view, lesson, 'typed');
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
  field: AnswerField<Given>,
  keypad: unknown,
): Omit<Screen, 'name'> {
  const { i18n } = view;
  const question = typedQuestion(miss);
  const explanation = explainTyped(view, question);
  const advice = explanation ? i18n.text('lessonLook') : typeToGoOn(view, miss, 'typed');
  const opening = miss.blank ? '' : `${i18n.text('notQuite')} `;
  const shown = show(view, question);
  return {
    isLesson: true,
    talk: [
      field.hint() || feedback(opening + advice, 'lesson', miss.blank ? undefined : false),
      <p part="prompt" class="taught" id={QUESTION_ID} key="taught">
        {inline(question, shown)}
      </p>,
      explanation?.content,
    ],
    say: `${opening}${shown.said}. ${explanation?.speech ?? ''} ${field.goOn?.('said') ?? typeToGoOn(view, miss, 'said')}`,
    controls: field.render(keypad),
  };
}
