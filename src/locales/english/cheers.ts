/** The text of the mute button. */
export const enSound = {
  mute: 'Mute sounds',
};

/** The notice of a run of right answers. */
export const enRun = {
  run: '{n} in a row!',
};

/** What a result says has got better, and the button that opens the rest of it. */
export const enProgress = {
  allRight: 'Every answer right!',
  betterScore: 'Better than last time!',
  betterPace: 'Quicker than last time!',
  putRight: 'Mistakes put right: {n}',
  longestRun: 'Longest run: {n} in a row',
  showDetails: 'Details',
};
