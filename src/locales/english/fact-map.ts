/** The texts of `<math-fact-map>`, in English. */
export const enFactMap = {
  dailyTopics: 'Topics',
  dailyKnown: 'Known',
  dailyLearning: 'Still learning',
  mapAges: 'Ages {from}–{to}',
  mapRight: 'Right so far',
  mapEmpty: 'Nothing to show yet.',
  mapTitle: 'What I know',
  mapOthers: 'Other facts',
  mapUnreadable: '“{setting}” cannot be read.',
};
