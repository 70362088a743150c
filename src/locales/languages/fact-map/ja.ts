import type { FactMapTexts } from '../../strings';

/** Japanese. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'えらんで れんしゅう',
  dailyKnown: 'おぼえた',
  dailyLearning: 'れんしゅうちゅう',
};
