import type { FactMapTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Thèmes',
  dailyKnown: 'Je sais',
  dailyLearning: 'J’apprends encore',
};
