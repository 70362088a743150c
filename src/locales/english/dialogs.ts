import { enExtraTime } from './extra-time';

/** The texts inside the dialogs of the timed games. */
export const enDialogs = {
  ...enExtraTime,
  helpAnswer: 'Type the answer and press Enter.',
  helpTouch: 'Type the answer and press “{button}”.',
  helpPoints: 'A right answer is 1 point. A miss takes no point away.',
  helpTimeout: 'When time runs out, what you have typed is your answer.',
  helpGhost: 'The pale runner is your best race so far.',
  helpRounds: 'Rounds: {rounds}. Seconds in a round: {seconds}.',
  keypadAuto: 'On touch screens',
  keypadOn: 'Always',
  keypadOff: 'Never',
  time: 'Time',
  timeNormal: 'Normal time',
};
