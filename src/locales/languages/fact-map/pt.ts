import type { FactMapTexts } from '../../strings';

/** Portuguese. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Temas',
  dailyKnown: 'Já sei',
  dailyLearning: 'Aprendendo',
};
