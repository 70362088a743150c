import type { FactMapTexts } from '../../strings';

/** Chinese. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: '专项练习',
  dailyKnown: '已学会',
  dailyLearning: '还在学',
};
