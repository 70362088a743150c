import { randomText } from '../../browser/random-text';
import type { Setup } from '../../engine/record/game';

/** The id and start time for a new record. */
export function newIdAndStart(): Pick<Setup<unknown>, 'id' | 'startedAt'> {
  return { id: randomText(12), startedAt: new Date().toISOString() };
}
