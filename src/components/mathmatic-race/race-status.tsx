import { h, type VNode } from '@stencil/core';
import { msLeftAt, type RaceState } from '../../engine/games/race/moves';
import { roundMs, urgencyOf, type Urgency } from '../../engine/games/race/rules';
import { spoken, type Content } from '../../ui/box';
import { counter } from '../../ui/screen';
import type { RaceView } from './controller';

/** What the timer shows. */
export interface Timer {
  readonly seconds: number;
  readonly fullMs: number;
  readonly urgency: Urgency;
}

/** The timer for this moment, or null in untimed play. */
export function timerOf(state: RaceState): Timer | null {
  const fullMs = roundMs(state.session.settings);
  if (fullMs === null) return null;
  const seconds = Math.ceil((msLeftAt(state, performance.now()) as number) / 1000);
  return { seconds, fullMs, urgency: urgencyOf(seconds, fullMs) };
}

/** The track, with the runner at `share` of the way to the flag. */
export function track(share: number): VNode {
  return (
    <div
      part="track"
      class={{ track: true, crossed: share >= 1 }}
      key="track"
      aria-hidden="true"
      style={{ '--_run': String(share) }}
    >
      <div part="trail" class="trail" />
      <div part="flag" class="flag" />
      <svg part="runner" class="runner" viewBox="0 0 24 24">
        <circle cx="15.5" cy="4" r="1.4" />
        <path d="M5 10l4-2.5 5 1 2.5 3.5 4-1M13.5 8.5L11 14l4.5 3-1 5.5M11 14l-2.5 4.5-5.5-.5" />
      </svg>
    </div>
  );
}

/** The track with the runner where the points have brought it. In a drill the goal is the last fact. */
export function trackOf({ correct, session: { settings, position } }: RaceState): VNode {
  return track(Math.min(1, correct / (position.queue ? correct + position.queue.length : settings.target)));
}

function dial({ words }: RaceView, { seconds, fullMs, urgency }: Timer): VNode {
  return (
    <div
      part={`timer ${urgency}`}
      class={`timer ${urgency}`}
      key="timer"
      role="timer"
      aria-label={words.text('secondsLeft', { count: seconds })}
    >
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle part="timer-track" cx="18" cy="18" r="16" />
        <circle
          part="timer-ring"
          cx="18"
          cy="18"
          r="16"
          pathLength="1"
          style={{ strokeDashoffset: String(Math.max(0, 1 - (seconds * 1000) / fullMs)) }}
        />
      </svg>
      <span>{words.number(seconds)}</span>
    </div>
  );
}

/** What a screen reader hears of the timer: the seconds at which its present third began. */
export function timerCall({ words }: RaceView, timer: Timer | null): Content {
  if (!timer || timer.urgency === 'calm') return null;
  const third = timer.fullMs / 3000;
  const count = timer.urgency === 'urgent' ? Math.floor(third) : Math.ceil(2 * third) - 1;
  // After a resume, that third may have begun long ago. Its opening seconds are then not announced.
  return count - timer.seconds < 2 && spoken(words.text('secondsLeft', { count }), { key: timer.urgency });
}

/** The points, timer and round, over the track. */
export function raceStatus(view: RaceView, state: RaceState, timer: Timer | null): Content {
  const { text, number } = view.words;
  const { settings, position } = state.session;
  const { queue } = position;
  const outOf = (value: number, total: number): Content => [number(value), <small> / {number(total)}</small>];
  return [
    <div class="status" key="status">
      {queue
        ? counter('points', text('practiceLeft'), number(queue.length))
        : counter('points', text('points'), outOf(state.correct, settings.target))}
      {timer && [dial(view, timer), counter('round', text('round'), outOf(position.round, settings.rounds))]}
    </div>,
    trackOf(state),
  ];
}
