import { enChosen } from './choices';

/** The texts of the analysis, and the opening lines for each game. */
export const enAnalysis = {
  ...enChosen,
  analysisTitle: 'Game Session Data Analysed:',
  noSession: 'No session to show yet.',
  lineEarlier: 'Earlier answers, saved without detail: {score}',
  bond: 'Puzzle Numbers',
  equation: 'Mixed questions',
  byTopic: 'Topics',
  fluent: 'Fluent',
  slow: 'Slow',
  missed: 'Missed',
  legend: 'Missed: under {percent} right. Slow: most right answers took over {n} seconds, or more for a longer sum.',
  legendMissed: 'Missed: under {percent} right.',
  pace: 'Seconds per answer, first to last',
  player: 'Player',
  noName: 'No name',
  games: 'Games',
  result: 'Result',
  download: 'Download results',

  lineCorrect: 'Numbers you got correct: {list}',
  lineWrong: 'Numbers you got wrong: {list}',
  lineHigh: 'Percentage of win for numbers greater than or equal to 10: {percent}',
  lineLow: 'Percentage of win for numbers less than 10: {percent}',

  linePoints: 'Points: {n}',
  lineRounds: 'Rounds: {n}',
  lineAccuracy: 'Accuracy: {percent}',
  lineRate: 'Right answers a minute: {n}',
  lineMissed: 'Missed facts: {list}',

  lineRevealed: 'Result {given} revealed {n}',
  lineImpossible: 'Result {given} revealed no number',
  lineSlip: 'Result {given} had a slip: the number was {n}',
};
