import type { TimeFactor } from './extra-time';

/** How much of a time limit is left: the first, middle or last third. */
export type Urgency = 'calm' | 'steady' | 'urgent';

/** A time limit in milliseconds, with the player's extra time, or null when there is none. */
export function timeLimitMs(seconds: number | 'off', factor: TimeFactor): number | null {
  return seconds === 'off' || factor === 'off' ? null : seconds * factor * 1000;
}

/** Which third of its time a timer shows: for 30 seconds, 30–20, 19–11 and 10–0. */
export function urgencyOf(secondsLeft: number, fullMs: number): Urgency {
  if (secondsLeft * 3000 >= fullMs * 2) return 'calm';
  return secondsLeft * 3000 > fullMs ? 'steady' : 'urgent';
}

/** What the timer shows. */
export interface Timer {
  readonly seconds: number;
  readonly fullMs: number;
  readonly urgency: Urgency;
}
