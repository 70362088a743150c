import type { Memory } from '../../record/memory-format';
import { bestIn, bestsIn, keyOf } from './best';
import { beats, runOf } from './ghost';
import type { RaceSession } from './record';
import { roundMs } from './rules';
import type { RaceSettings } from './settings';

const MAX_BESTS = 20;

/** The memory after a race is over. Only the most recent bests are stored. A drill sets none. */
export function withBest(memory: Memory, session: RaceSession): Memory {
  const { settings, practiceOf } = session;
  if (practiceOf || !beats(session, bestIn(memory, settings) ?? [0, 0])) return memory;
  const key = keyOf(settings);
  const others = Object.entries(bestsIn(memory)).filter(([other]) => other !== key);
  return { ...memory, bests: Object.fromEntries([...others, [key, runOf(session)]].slice(-MAX_BESTS)) };
}

/** Whether a race is against the player's own best: one timed round, with the ghost. Its target is only the track's end. */
export function isForOwnBest(settings: RaceSettings): boolean {
  return settings.remember && settings.rounds === 1 && roundMs(settings) !== null;
}
