import { h, type VNode } from '@stencil/core';
import { pointsAfter } from '../../engine/games/race/ghost';
import { msLeftAt, nextDeadline, type RaceState } from '../../engine/games/race/moves';
import { roundMs } from '../../engine/games/race/rules';
import { elapsed } from '../../engine/record/game';
import type { Timer } from '../../engine/settings/time-limit';
import type { Content } from '../../ui/frame/box';
import { counter, outOf } from '../../ui/game/screen';
import { dial, timerFor } from '../../ui/timer/timer';
import type { RaceView } from './controller';

/** The timer for this moment, or null in untimed play. */
export function timerOf(state: RaceState): Timer | null {
  return timerFor(roundMs(state.session.settings), msLeftAt(state, performance.now()) ?? 0);
}

const playedMs = (state: RaceState): number => state.session.activeMs + elapsed(state, performance.now());

/** When the screen next changes by itself: the race's next deadline, or in untimed play the ghost's arrival. */
export function nextChange(state: RaceState): number | null {
  const ghostMsLeft = (state.session.position.best?.[1] ?? 0) - playedMs(state);
  return nextDeadline(state) ?? (state.at !== null && ghostMsLeft > 0 ? performance.now() + ghostMsLeft : null);
}

function runner(part: string, style?: Record<string, string>): VNode {
  return (
    <svg part={part} class={part} key={part} style={style} viewBox="0 0 24 24">
      <path d="M1 9h3M0 14h2M1 19h3" />
      <circle cx="15" cy="14" r="8.5" />
      <circle cx="15" cy="14" r="4.5" fill="currentcolor" />
    </svg>
  );
}

/** The track, with the runner at `share` of the way to the flag, and any ghost at `ghostShare`. */
export function track(share: number, ghostShare?: number): VNode {
  // A ghost that finished first is hidden once the runner finishes, because the runner ends up in front of it.
  const showsGhost = ghostShare !== undefined && (share < 1 || ghostShare < 1);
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
      {showsGhost && runner('ghost', { '--_run': String(ghostShare) })}
      {runner('runner')}
    </div>
  );
}

/** The track with the runner where the points have brought it. In a drill the goal is the last fact. */
export function trackOf(state: RaceState): VNode {
  const { correct, session } = state;
  const { queue, best } = session.position;
  const share = (points: number): number =>
    Math.min(1, points / (queue ? correct + queue.length : session.settings.target));
  return track(share(correct), best && share(pointsAfter(best, playedMs(state))));
}

/** The points, timer and round, over the track. */
export function raceStatus(view: RaceView, state: RaceState, timer: Timer | null): Content {
  const { text, number } = view.i18n;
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
