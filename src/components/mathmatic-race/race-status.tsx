import { h, type VNode } from '@stencil/core';
import { msLeftAt, type RaceState } from '../../engine/games/race/moves';
import { roundMs } from '../../engine/games/race/rules';
import type { Content } from '../../ui/box';
import { counter, outOf } from '../../ui/screen';
import { dial, timerFor, type Timer } from '../../ui/timer';
import type { RaceView } from './controller';

/** The timer for this moment, or null in untimed play. */
export function timerOf(state: RaceState): Timer | null {
  return timerFor(roundMs(state.session.settings), msLeftAt(state, performance.now()) ?? 0);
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

/** The points, timer and round, over the track. */
export function raceStatus(view: RaceView, state: RaceState, timer: Timer | null): Content {
  const { text, number } = view.words;
  const { settings, position } = state.session;
  const { queue } = position;
  return [
    <div class="status" key="status">
      {queue
        ? counter('points', text('practiceLeft'), number(queue.length))
        : counter('points', text('points'), outOf(view, state.correct, settings.target))}
      {timer && [dial(view, timer), counter('round', text('round'), outOf(view, position.round, settings.rounds))]}
    </div>,
    trackOf(state),
  ];
}
