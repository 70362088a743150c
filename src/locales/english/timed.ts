/** The words that the games with a timer share. */
export const enTimed = {
  points: 'Points',
  getReady: 'Get ready!',
  secondsLeft: { one: '{count} second left', other: '{count} seconds left' },
  timesUp: "Time's Up!",
  paused: 'Paused',
  help: 'How to play',
  helpAnswer: 'Type the answer and press Enter.',
  helpTouch: 'Type the answer and press “{button}”.',
  helpPoints: 'A right answer is 1 point. A miss takes no point away.',
  sayUnknown: 'what',
  settings: 'Settings',
  keypadAuto: 'On touch screens',
  keypadOn: 'Always',
  keypadOff: 'Never',
  time: 'Time',
  timeNormal: 'Normal time',
};
