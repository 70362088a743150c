/** The texts of `<math-fact-map>`, in English. */
export const enFactMap = {
  dailyTopics: 'Topics',
  dailyKnown: 'Known',
  dailyLearning: 'Still learning',
};
