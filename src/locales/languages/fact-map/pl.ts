import type { FactMapTexts } from '../../strings';

/** Polish. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Tematy',
  dailyKnown: 'Umiem',
  dailyLearning: 'Jeszcze ćwiczę',
};
