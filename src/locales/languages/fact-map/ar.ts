import type { FactMapTexts } from '../../strings';

/** Arabic. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'المواضيع',
  dailyKnown: 'أعرفها',
  dailyLearning: 'أتعلمها',
};
