// A player's best race on each choice of settings. It is stored in the fact memory, and shown as the ghost in the next
// race.
import { randomAt } from '../../core/random';
import { isFields } from '../../core/shape';
import type { Memory } from '../../record/memory-format';
import { isRun, type Run } from './record';
import { RACE_SETTINGS, type RaceSettings } from './settings';

/** Settings that make a race neither harder nor easier. */
const IGNORED = ['locked', 'remember', 'slowAfter'];

/** A short name for some settings. It leaves out the defaults, so that a new rule does not change it. */
export function keyOf(settings: RaceSettings): string {
  const chosen = Object.entries(RACE_SETTINGS).flatMap(([key, { fallback }]) => {
    const value = settings[key as keyof RaceSettings] ?? fallback;
    return value === fallback || IGNORED.includes(key) ? [] : `${key}=${value}`;
  });
  // Objects reorder keys that are all digits, so a letter prefix preserves the insertion order.
  return `r${randomAt(chosen.sort().join('&'), 'best')(0, 36 ** 5).toString(36)}`;
}

/** Every best of a memory, unchecked. */
export const bestsIn = (memory?: Memory): Record<string, unknown> => (isFields(memory?.bests) ? memory.bests : {});

/** The best race on some settings, if the memory has one. */
export function bestIn(memory: Memory | undefined, settings: RaceSettings): Run | undefined {
  const best = bestsIn(memory)[keyOf(settings)];
  return isRun(best) ? best : undefined;
}
