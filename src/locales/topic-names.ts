/** The key of the text that names each kind of topic in daily practice. A topic's id is its kind and a number, as in `times-7`. */
export const TOPIC_NAMES = {
  bonds: 'dailyBonds',
  add: 'dailyAdding',
  subtract: 'dailySubtracting',
  times: 'dailyTimes',
  divide: 'dailyDividing',
} as const;
