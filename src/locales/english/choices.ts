/** The texts of `answers="choose"`. */
export const enChoices = {
  chooseHelp: 'Choose the right answer.',
  chooseLook: 'Look, then choose the answer.',
  chooseToGoOn: 'Choose {n} to go on.',
};

/** What the analysis says of chosen answers. */
export const enChosen = {
  lineChosen: 'Answers were chosen from four, not typed.',
  chosenOnce: 'Chosen right once',
};

/** The welcome of a race against one's own best. */
export const enOwnBest = {
  bestFirst: 'How many can you get right?',
  bestToBeat: 'Your best is {n}. Can you beat it?',
};
