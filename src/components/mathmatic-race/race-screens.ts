import { beats } from '../../engine/games/race/ghost';
import type { RaceState } from '../../engine/games/race/moves';
import { roundMs } from '../../engine/games/race/rules';
import { RACE_SETTINGS } from '../../engine/games/race/settings';
import { typedQuestion } from '../../engine/questions/question';
import type { Given } from '../../engine/record/sum-attempt';
import { STAR_SHARES, starsOf } from '../../engine/reports/stars';
import type { Timer } from '../../engine/settings/time-limit';
import type { AnswerField } from '../../ui/answer/answer-field';
import { DEFERRED } from '../../ui/deferred/feature';
import { resultScreen, welcomeScreen } from '../../ui/game/between-games';
import { prompt, type Screen } from '../../ui/game/screen';
import { lastTypedMark, problem } from '../../ui/game/problem';
import { countdownScreen, waitingScreen } from '../../ui/timer/timer';
import { withPicture } from '../../ui/lesson/explanations-for';
import { lessonScreen, showMe } from '../../ui/lesson/typed-lesson';
import { ADAPTIVE, type RaceController, type RaceDialogs } from './controller';
import { raceStatus, timerOf, track, trackOf } from './race-status';

type PhaseScreen = Omit<Screen, 'name'>;

const PRAISED_ROUNDS = 10;

function questionScreen(
  controller: RaceController,
  state: RaceState,
  timer: Timer | null,
  field: AnswerField<Given>,
  keypad: unknown,
): PhaseScreen {
  const { view } = controller;
  const { session, drawn, answered, listed } = state;
  const question = typedQuestion(drawn.problem);
  const { content, said } = problem(view, question, answered, listed);
  return {
    talk: [
      field.hint() || lastTypedMark(view, session, true),
      withPicture(view, state, question, content),
      DEFERRED.module?.timerAnnouncement(view, timer),
    ],
    say: said,
    controls: field.render(
      keypad,
      timer?.urgency,
      showMe(view, session, () => controller.play({ type: 'pass' })),
    ),
  };
}

function breakScreen(controller: RaceController, { phase, until, session }: RaceState): PhaseScreen {
  const { text } = controller.view.i18n;
  if (phase === 'paused') return waitingScreen(controller, text('paused'), text('resume'));
  if (phase === 'ready')
    return waitingScreen(controller, text('nextRound', { n: session.position.round + 1 }), text('start'));
  if (phase === 'times-up') return { focusTalk: true, talk: prompt(text('timesUp'), phase), say: text('timesUp') };
  return countdownScreen(controller.view, until);
}

function gameOverScreen(controller: RaceController, state: RaceState, dialogs: RaceDialogs): Screen {
  const { text } = controller.view.i18n;
  const { session } = state;
  const { round, best } = session.position;
  const won = session.outcome === 'won';
  const quick = round < PRAISED_ROUNDS && roundMs(session.settings) !== null;
  return resultScreen(controller, session, {
    message: text(won ? 'won' : 'gameOver'),
    figure: count => text('pointsMade', { count }),
    isWon: won,
    picture: trackOf(state),
    praise: won && quick && starsOf(session) === STAR_SHARES.length && text('praise', { count: round }),
    best: !!best && beats(session, best) && text('bestBeaten'),
    tools: dialogs.resultTools(),
    ...ADAPTIVE.module?.ownBest?.(controller),
  });
}

/** The screen for the phase that the race is in. */
export function raceScreen(controller: RaceController, dialogs: RaceDialogs, field: AnswerField<Given>): Screen {
  const { state, view } = controller;
  if (!state) {
    const rules = controller.rules();
    const count = rules.ok ? rules.value.settings.target : RACE_SETTINGS.target.fallback;
    const greeting = ADAPTIVE.module?.ownBest?.(controller)?.message ?? view.i18n.text('raceWelcome', { count });
    return welcomeScreen(controller, track(0.08), greeting, dialogs.buttons());
  }
  if (state.phase === 'over') return gameOverScreen(controller, state, dialogs);
  const frame = { name: state.phase, tools: dialogs.tools() };
  if (state.lesson) return { ...frame, ...lessonScreen(view, state.lesson, field, dialogs.keypad) };
  const timer = timerOf(state);
  return {
    ...frame,
    above: raceStatus(view, state, timer),
    ...(state.phase === 'question'
      ? questionScreen(controller, state, timer, field, dialogs.keypad)
      : breakScreen(controller, state)),
  };
}
