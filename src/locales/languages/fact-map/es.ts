import type { FactMapTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Temas',
  dailyKnown: 'Ya me las sé',
  dailyLearning: 'Aprendiendo',
};
