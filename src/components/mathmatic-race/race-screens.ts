import type { VNode } from '@stencil/core';
import type { RaceState } from '../../engine/games/race/moves';
import type { RaceSession } from '../../engine/games/race/record';
import { roundMs } from '../../engine/games/race/rules';
import { RACE_SETTINGS, type RaceSettings } from '../../engine/games/race/settings';
import { STAR_SHARES, starsOf } from '../../engine/reports/stars';
import type { AnswerField } from '../../ui/answer-field';
import { resultScreen, welcomeScreen } from '../../ui/between-games';
import { endButton, feedback, lastAnswer, problem, prompt, type Screen } from '../../ui/screen';
import { countdownScreen, timerCall, waitingScreen, type Timer } from '../../ui/timer';
import type { RaceController, RaceDialogs, RaceView } from './controller';
import { raceStatus, timerOf, track, trackOf } from './race-status';

type PhaseScreen = Omit<Screen, 'name'>;

const PRAISED_ROUNDS = 10;

function lastMark(view: RaceView, { attempts, position }: RaceSession): VNode {
  const last = attempts[attempts.length - 1];
  return last && position.index > 0 ? lastAnswer(view, last, last.correct, attempts.length, true) : feedback('', 0);
}

function questionScreen(
  view: RaceView,
  state: RaceState,
  timer: Timer | null,
  field: AnswerField,
  keypad: unknown,
): PhaseScreen {
  return {
    talk: [
      field.hint() || lastMark(view, state.session),
      problem(view.maths.write(state.drawn.problem), view.maths.say(state.drawn.problem), state.answered),
      timerCall(view, timer),
    ],
    controls: field.render(keypad, timer?.urgency),
  };
}

function breakScreen(controller: RaceController, { phase, until, session }: RaceState): PhaseScreen {
  const { text } = controller.view.words;
  if (phase === 'paused') return waitingScreen(controller, text('paused'), text('resume'));
  if (phase === 'ready')
    return waitingScreen(controller, text('nextRound', { n: session.position.round + 1 }), text('start'));
  if (phase === 'times-up') return { focusTalk: true, talk: prompt(text('timesUp'), phase) };
  return countdownScreen(controller.view, until);
}

/** The lines of "How to play" for some rules. */
export function explainRace({ words: { text } }: RaceView, rules: RaceSettings): (string | false)[] {
  const ms = roundMs(rules);
  return [
    text('helpPoints'),
    text('raceWelcome', { count: rules.target }),
    ms !== null && text('helpRounds', { rounds: rules.rounds, seconds: ms / 1000 }),
  ];
}

function overScreen(controller: RaceController, state: RaceState, dialogs: RaceDialogs): Screen {
  const { text } = controller.view.words;
  const { session, correct } = state;
  const { round } = session.position;
  const won = session.outcome === 'won';
  const quick = round < PRAISED_ROUNDS && roundMs(session.settings) !== null;
  return resultScreen(controller, session, {
    message: text(won ? 'won' : 'gameOver'),
    figure: text('pointsMade', { count: correct }),
    picture: trackOf(state),
    praise: won && quick && starsOf(session) === STAR_SHARES.length && text('praise', { count: round }),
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
      : breakScreen(controller, state)),
  };
}
