import { h } from '@stencil/core';
import { limitMs, nextLimitMs, type QuizState } from '../../engine/games/quiz/moves';
import { WARM_UP } from '../../engine/games/quiz/questions';
import type { Timer } from '../../engine/settings/time-limit';
import type { Content } from '../../ui/frame/box';
import { counter, outOf } from '../../ui/game/screen';
import { dial, timerFor } from '../../ui/timer/timer';
import type { QuizView } from './controller';

/**
 * The timer for this moment, or null in untimed play. While it is stopped, it shows the time limit of the next
 * question.
 */
export function timerOf({ phase, until, session }: QuizState): Timer | null {
  const fullMs = limitMs(session.settings);
  if (phase === 'question' && until) return timerFor(fullMs, until - performance.now());
  return timerFor(fullMs, phase === 'times-up' ? 0 : Number(nextLimitMs(session)));
}

/** The counter of questions, and the share of them that is done. */
function progress(view: QuizView, { phase, warmUp, correct, session }: QuizState): [counter: Content, share: number] {
  const { text, number } = view.i18n;
  const { index, queue } = session.position;
  if (queue) return [counter('round', text('practiceLeft'), number(queue.length)), correct / (correct + queue.length)];
  const [done, total] = warmUp ? [WARM_UP.length - warmUp.length, WARM_UP.length] : [index, session.settings.questions];
  // "Time's Up!" belongs to the question that has just closed.
  const place = Math.min(total, phase === 'times-up' ? done : done + 1);
  return [counter('round', text(warmUp ? 'warmUp' : 'question'), outOf(view, place, total)), Math.min(1, done / total)];
}

/** The question's number, the timer and the points, over the track. */
export function quizStatus(view: QuizView, state: QuizState, timer: Timer | null): Content {
  const { text, number } = view.i18n;
  const { settings, practiceOf } = state.session;
  const [questions, share] = progress(view, state);
  return [
    <div class="status" key="status">
      {questions}
      {timer && dial(view, timer)}
      {settings.feedback === 'each' && !practiceOf && counter('points', text('points'), number(state.correct))}
    </div>,
    <div part="track" class="track" key="track" aria-hidden="true">
      <div part="trail" class="trail" style={{ width: `${100 * share}%` }} />
    </div>,
  ];
}
