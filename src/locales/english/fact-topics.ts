/** The names of the topics whose id is a kind and a number, as in `times-7`. */
export const enFactTopics = {
  'topic-bonds': 'Number bonds to {n}',
  'topic-add': 'Adding up to {n}',
  'topic-subtract': 'Subtracting up to {n}',
  'topic-times': '{n} times table',
  'topic-divide': 'Dividing by {n}',
};
