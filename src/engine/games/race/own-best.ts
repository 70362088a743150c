import { roundMs } from './rules';
import type { RaceSettings } from './settings';

/** Whether a race is against the player's own best: one timed round, with the ghost. Its target is only the track's end. */
export function isForOwnBest(settings: RaceSettings): boolean {
  return settings.remember && settings.rounds === 1 && roundMs(settings) !== null;
}
