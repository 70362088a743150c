import type { FactMapTexts } from '../../strings';

/** Hindi. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'विषय',
  dailyKnown: 'आते हैं',
  dailyLearning: 'सीखना बाकी',
};
