// Children type at very different speeds, so an answer is slow only when it is slow for that child.
import { clamp, isWithin } from '../core/numbers';
import type { Fact } from '../questions/facts';
import type { Pace } from '../record/memory-format';
import { KINDS } from './deck';

/** The bounds of a pace. With the lower, an answer within three seconds is never fully slow. */
const PACE_MS = [1200, 60_000] as const;
/** An answer that takes this many times the pace is fully slow. */
const SLOW_RATIO = 2.5;
/** The weight of each new answer in the moving average. */
const SMOOTHING = 0.15;

/** A stored pace, without anything that is damaged. */
export function validPace(pace: Pace | undefined): Pace {
  return Object.fromEntries(KINDS.flatMap(kind => (isWithin(pace?.[kind], ...PACE_MS) ? [[kind, pace[kind]]] : [])));
}

/** The pace for a kind of fact. The first answer sets it. */
function usualMs(pace: Pace | undefined, { operator }: Fact, ms: number): number {
  return validPace(pace)[operator] ?? clamp(ms, ...PACE_MS);
}

/** From 0 for an answer at the player's pace or quicker, to 1 for one that is fully slow. */
export function slowness(pace: Pace | undefined, fact: Fact, ms: number): number {
  return clamp(Math.log(ms / usualMs(pace, fact, ms)) / Math.log(SLOW_RATIO), 0, 1);
}

/** The pace after a right answer. One long wait moves it little. */
export function paceAfter(pace: Pace | undefined, fact: Fact, ms: number): Pace {
  const usual = usualMs(pace, fact, ms);
  const moved = usual * clamp(ms / usual, 1 / SLOW_RATIO, SLOW_RATIO) ** SMOOTHING;
  return { ...validPace(pace), [fact.operator]: Math.round(clamp(moved, ...PACE_MS)) };
}
