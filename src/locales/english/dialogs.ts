/** The texts inside the dialogs of the timed games. */
export const enDialogs = {
  helpAnswer: 'Type the answer and press Enter.',
  helpTouch: 'Type the answer and press “{button}”.',
  keypadAuto: 'On touch screens',
  keypadOn: 'Always',
  keypadOff: 'Never',
  time: 'Time',
  timeNormal: 'Normal time',
};
