import { h, type VNode } from '@stencil/core';
import type { RaceState } from '../../engine/games/race/moves';
import type { RaceSession } from '../../engine/games/race/record';
import { roundMs } from '../../engine/games/race/rules';
import { RACE_SETTINGS } from '../../engine/games/race/settings';
import type { AnswerField } from '../../ui/answer-field';
import { resultScreen, welcomeScreen } from '../../ui/between-games';
import { spoken, sum } from '../../ui/box';
import { endButton, feedback, mainButton, prompt, type Screen } from '../../ui/screen';
import type { RaceController, RaceView } from './controller';
import type { RaceDialogs } from './race-dialogs';
import { raceStatus, timerCall, timerOf, track, type Timer } from './race-status';

type PhaseScreen = Omit<Screen, 'name'>;

const PRAISED_ROUNDS = 10;

function lastMark({ words, maths }: RaceView, { attempts, position }: RaceSession): VNode {
  const last = attempts[attempts.length - 1];
  if (!last || position.index === 0) return feedback('', 0);
  const content = last.correct
    ? [<span aria-hidden="true">✓ </span>, words.text('right')]
    : [`${words.text('notQuite')} `, sum(maths.writeSolved(last), maths.saySolved(last))];
  return feedback(content, attempts.length, last.correct);
}

function questionScreen(
  view: RaceView,
  state: RaceState,
  timer: Timer | null,
  field: AnswerField,
  keypad: unknown,
): PhaseScreen {
  const { problem } = state.drawn;
  return {
    talk: [
      field.hint() || lastMark(view, state.session),
      <p part="prompt" class="problem" key="problem" dir="ltr" aria-hidden="true">
        {view.maths.write(problem)}
      </p>,
      spoken(view.maths.say(problem), `problem${state.answered}`),
      timerCall(view, timer),
    ],
    controls: field.render(keypad, timer?.urgency),
  };
}

function waitingScreen(controller: RaceController, { phase, until, session }: RaceState): PhaseScreen {
  const { text, number } = controller.view.words;
  const resume = (): void => controller.play({ type: 'resume' });
  if (phase === 'paused')
    return { talk: prompt(text('paused'), phase), controls: mainButton('start', text('resume'), resume) };
  if (phase === 'ready') {
    return {
      talk: prompt(text('nextRound', { n: session.position.round + 1 }), phase),
      controls: mainButton('start', text('start'), resume),
    };
  }
  if (phase === 'times-up') return { focusTalk: true, talk: prompt(text('timesUp'), phase) };
  const count = number(Math.max(1, Math.ceil((until - performance.now()) / 1000)));
  const countdown = (
    <p part="countdown" class="count" aria-hidden="true" key="count">
      <span key={count}>{count}</span>
    </p>
  );
  return { focusTalk: true, talk: [prompt(text('getReady'), phase), countdown] };
}

function overScreen(
  controller: RaceController,
  { session, correct, answered }: RaceState,
  dialogs: RaceDialogs,
): Screen {
  const { text } = controller.view.words;
  const { round } = session.position;
  const won = session.outcome === 'won';
  return resultScreen(controller, session, {
    message: text(won ? 'won' : 'gameOver'),
    figure: session.practiceOf ? text('score', { correct, answered }) : text('pointsMade', { count: correct }),
    praise: won && round < PRAISED_ROUNDS && roundMs(session.settings) !== null && text('praise', { count: round }),
    extras: dialogs.buttons(),
  });
}

/** The screen for the phase that the race is in. */
export function raceScreen(controller: RaceController, dialogs: RaceDialogs, field: AnswerField): Screen {
  const { state, view } = controller;
  if (!state) {
    const rules = controller.rules();
    const count = rules.ok ? rules.value.settings.target : RACE_SETTINGS.target.fallback;
    return welcomeScreen(controller, track(0.3), view.words.text('raceWelcome', { count }), dialogs.buttons());
  }
  if (state.phase === 'over') return overScreen(controller, state, dialogs);
  const timer = timerOf(state);
  return {
    name: state.phase,
    tools: [dialogs.helpButton(), endButton(controller)],
    above: raceStatus(view, state, timer),
    ...(state.phase === 'question'
      ? questionScreen(view, state, timer, field, dialogs.keypad)
      : waitingScreen(controller, state)),
  };
}
