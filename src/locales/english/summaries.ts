/** Each game's title, and the opening lines of its analysis. Every script has them, since the analysis shows any game. */
export const enSummaries = {
  bondTitle: 'Math Game',
  lineCorrect: 'Numbers you got correct: {list}',
  lineWrong: 'Numbers you got wrong: {list}',
  lineHigh: 'Percentage of win for numbers greater than or equal to 10: {percent}',
  lineLow: 'Percentage of win for numbers less than 10: {percent}',

  raceTitle: 'MathMatic',
  linePoints: 'Points: {n}',
  lineRounds: 'Rounds: {n}',
  lineAccuracy: 'Accuracy: {percent}',
  lineRate: 'Right answers a minute: {n}',
  lineMissed: 'Missed facts: {list}',
  timeMore: '{n}× time',
  timeOff: 'No timer',

  quizTitle: 'Math Quiz',
  lineUnanswered: 'Not answered: {n}',

  mysteryTitle: 'Mystery Number',
  revealCount: { one: '{count} number revealed', other: '{count} numbers revealed' },
  lineRevealed: 'Result {given} revealed {n}',
  lineImpossible: 'Result {given} revealed no number',
  lineSlip: 'Result {given} had a slip: the number was {n}',
};
