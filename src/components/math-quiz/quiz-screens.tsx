import { h } from '@stencil/core';
import { Feature } from '../../browser/feature';
import { isBetween, type QuizState } from '../../engine/games/quiz/moves';
import { QUIZ_SETTINGS } from '../../engine/games/quiz/settings';
import { shownScoreOf } from '../../engine/record/session';
import type { Given } from '../../engine/record/sum-attempt';
import type { Timer } from '../../engine/settings/time-limit';
import type { AnswerField } from '../../ui/answer/answer-field';
import { DEFERRED } from '../../ui/deferred/feature';
import { resultScreen, welcomeScreen } from '../../ui/game/between-games';
import type { Content } from '../../ui/frame/box';
import { feedback, QUESTION_ID, type Screen } from '../../ui/game/screen';
import { countdownScreen, waitingScreen } from '../../ui/timer/timer';
import { withPicture } from '../../ui/lesson/explanations-for';
import { showMe } from '../../ui/lesson/typed-lesson';
import type { QuizController, QuizDialogs, QuizView } from './controller';
import { notesOn } from './notes';
import type { OwnQuestions } from './own-questions';
import { SUM_VIEWS, type QuestionViews } from './question-views';
import { quizStatus, timerOf } from './quiz-status';

/** The list of answers under the result. It loads during play. */
const REVIEW = new Feature(() => import('./review'));

/** With a shorter limit, a screen reader announcing the seconds left would use up the time to answer. */
const MIN_ANNOUNCED_MS = 15_000;

const note = (line: string | false): Content =>
  line && (
    <p part="note" class="note">
      {line}
    </p>
  );

function startScreen(controller: QuizController, dialogs: QuizDialogs): Screen {
  const { view } = controller;
  const { text } = view.i18n;
  const next = controller.rules();
  const rules = next.ok ? next.value.settings : null;
  const signs = (
    <div class="signs" key="signs" aria-hidden="true">
      {Object.entries(view.maths.signs).map(([operator, sign]) => (
        <span part="sign" data-operator={operator}>
          {sign}
        </span>
      ))}
    </div>
  );
  const length = text('quizWelcome', { count: rules?.questions ?? QUIZ_SETTINGS.questions.fallback });
  const welcome = welcomeScreen(controller, signs, rules?.preset ? text('quizRehearsal') : length, dialogs.buttons());
  return {
    ...welcome,
    talk: [welcome.talk, rules && [rules.preset !== null && length, ...notesOn(view, rules)].map(note)],
  };
}

/** The question, or between two questions a message of the same height. `said` is the text to read aloud. */
function questionPrompt(
  view: QuizView,
  state: QuizState,
  timer: Timer | null,
  { problem }: QuestionViews,
): { content: Content; said: string } {
  const { phase, question, session, warmUp, answered, listed } = state;
  if (isBetween(state)) {
    DEFERRED.module?.styleBreaks(view);
    const said = view.i18n.text(phase === 'gap' ? 'getReady' : 'timesUp');
    const content = (
      <p part="prompt" class="problem between" id={QUESTION_ID} key={phase}>
        <span>{said}</span>
      </p>
    );
    return { content, said };
  }
  const key = `${answered} ${warmUp?.length}`;
  const { content, said } = problem(view, question, key, listed, session.settings.missing !== 'result');
  return {
    content: [content, timer && timer.fullMs >= MIN_ANNOUNCED_MS && DEFERRED.module?.timerAnnouncement(view, timer)],
    said,
  };
}

function breakScreen(controller: QuizController, { phase, until }: QuizState): Omit<Screen, 'name'> {
  const { text } = controller.view.i18n;
  if (phase === 'countdown') return countdownScreen(controller.view, until as number);
  return phase === 'ready'
    ? waitingScreen(controller, text('warmUpDone'), text('start'))
    : waitingScreen(controller, text('paused'), text('resume'));
}

function gameOverScreen(
  controller: QuizController,
  { session }: QuizState,
  dialogs: QuizDialogs,
  own?: OwnQuestions,
): Screen {
  const { view, parent } = controller;
  const { text } = view.i18n;
  return resultScreen(controller, session, {
    message: text(session.outcome === 'ended' ? 'gameOver' : 'finished'),
    score: shownScoreOf(session),
    tools: dialogs.resultTools(),
    review: view.use(REVIEW)?.review(view, parent ?? session, own),
    isBrief: !!own?.questions.length,
  });
}

/** The screen for the phase that the quiz is in. */
export function quizScreen(
  controller: QuizController,
  dialogs: QuizDialogs,
  field: AnswerField<Given>,
  own?: OwnQuestions,
): Screen {
  const { state, view } = controller;
  const views = own ?? SUM_VIEWS;
  if (!state) return startScreen(controller, dialogs);
  view.use(REVIEW);
  if (state.phase === 'over') return gameOverScreen(controller, state, dialogs, own);
  const { session, lesson, warmUp } = state;
  const tools = dialogs.tools();
  const isOpen = state.phase === 'question';
  if (isOpen && lesson) return { name: 'question', tools, ...views.lessonScreen(view, lesson, field, dialogs.keypad) };
  const timer = timerOf(state);
  const frame = { tools, above: quizStatus(view, state, timer) };
  if (!isOpen && !isBetween(state)) return { name: state.phase, ...frame, ...breakScreen(controller, state) };
  const pass = warmUp ? undefined : showMe(view, session, () => controller.play({ type: 'pass' }));
  const mark =
    session.settings.feedback === 'end' ? feedback('', 0) : views.lastTypedMark(view, session, timer !== null);
  const { content, said } = questionPrompt(view, state, timer, views);
  return {
    name: 'question',
    turn: warmUp?.length,
    ...frame,
    talk: [field.hint() || mark, withPicture(view, state, isOpen && state.question, content)],
    say: said,
    controls: field.render(dialogs.keypad, isOpen ? timer?.urgency : '', pass),
  };
}
