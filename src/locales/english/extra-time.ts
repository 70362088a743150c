/** The player's choices of extra time, in the dialog and in the analysis. */
export const enExtraTime = {
  timeMore: '{n}× time',
  timeOff: 'No timer',
};
