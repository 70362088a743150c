import { missedQuestions, type DrillRecord } from '../../record/drill';
import { newSession } from '../../record/game';
import type { RaceSession } from './record';
import type { RaceSettings } from './settings';

/** A race's drill is one round with no timer. */
export const raceDrill: DrillRecord<RaceSession> = (parent, name) => {
  const queue = missedQuestions(parent.attempts);
  if (queue.length === 0) return null;
  const settings: RaceSettings = { ...parent.settings, roundSeconds: 'off', adaptive: false };
  const position = { round: 1, index: 0, ms: 0, msLeft: null, queue };
  const more = { practiceOf: parent.id, pauses: 0 };
  return newSession<RaceSession>('mathmatic-race', { ...parent, ...name, settings }, position, more);
};
