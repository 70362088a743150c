import type { FactMapTexts } from '../../strings';

/** Ukrainian. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Теми',
  dailyKnown: 'Знаю',
  dailyLearning: 'Ще вчу',
};
