// The player's choice of extra time.
import { flag } from './readers';
import { setting } from './roles';

/** The player's choice of time: as set, half as long again, twice as long, or no timer. */
export type TimeFactor = 1 | 1.5 | 2 | 'off';

/** The player's choices of time. */
export const TIME_FACTORS: readonly TimeFactor[] = [1, 1.5, 2, 'off'];

/** The player's choice of extra time. */
export const TIME_FACTOR = setting<'player-rule', TimeFactor>('player-rule', {
  accepts: { kind: 'choice', choices: TIME_FACTORS.map(String) },
  fallback: 1,
  read: text => TIME_FACTORS.find(factor => String(factor) === text),
});

/** Whether the player is denied the choice of extra time. */
export const LOCKED = setting('rule', flag);
