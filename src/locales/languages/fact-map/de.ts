import type { FactMapTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Themen',
  dailyKnown: 'Kann ich',
  dailyLearning: 'Übe ich noch',
};
