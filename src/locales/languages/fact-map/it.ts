import type { FactMapTexts } from '../../strings';

/** Italian. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Argomenti',
  dailyKnown: 'Li so',
  dailyLearning: 'Sto imparando',
};
