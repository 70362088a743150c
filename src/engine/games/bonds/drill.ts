import { firstMisses, type DrillRecord } from '../../record/drill';
import { newSession } from '../../record/game';
import { bondQuestion } from './picks';
import type { BondSession } from './record';

/** The drill of `<math-game>` asks each missed Puzzle Number until it is made. */
export const bondDrill: DrillRecord<BondSession> = (parent, name) => {
  const queue = firstMisses(parent.attempts, bondQuestion).map(miss => miss.expected);
  if (queue.length === 0) return null;
  const setup = { ...parent, ...name, settings: { ...parent.settings, questions: null, adaptive: false } };
  return newSession<BondSession>('math-game', setup, { index: 0, ms: 0, pick: null, queue }, { practiceOf: parent.id });
};
