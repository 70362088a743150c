import type { RaceSession } from '../../engine/games/race/record';
import { counted } from './phrases';
import { describeRace, firstProblems, raceClashes } from './race-summary';
import type { TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

/** What the teacher's pages say about `<mathmatic-race>`. */
export const raceTexts: TeacherTexts<RaceSession> = {
  card: { about: 'A race through times tables and quick sums', picture: '7 × 8' },
  settings: {
    ...FACT_SETTING_TEXTS,
    target: { label: 'Points to win', short: true, phrase: count => counted(count, 'point') },
    roundSeconds: {
      label: 'Seconds in a round',
      short: true,
      phrase: seconds => (seconds === 'off' ? 'untimed' : `${seconds} seconds a round`),
    },
    rounds: { label: 'Most rounds', short: true, phrase: count => counted(count, 'round') },
    noRepeats: {
      label: 'Ask every fact before repeating one',
      hint: 'Each round starts afresh. Hard facts that are brought back come more often all the same.',
      phrase: () => 'no repeats',
    },
  },
  mainSettings: [
    'tables',
    'target',
    'roundSeconds',
    'rounds',
    'operations',
    'difficulty',
    'noRepeats',
    'teach',
    'adaptive',
  ],
  newActivity: { 'no-repeats': 'true' },
  quickStarts: { 'Race on one table': { tables: '5', target: '30' }, 'Mixed sums to 101 points': {} },
  describe: describeRace,
  firstQuestions: firstProblems,
  clashes: raceClashes,
  results: {
    explainMark: ({ target }) =>
      `The mark is points out of ${target}, times the share of answers that were right, so guessing does not pay: ` +
      `reaching ${target} in ${target * 2} answers gives 50%.`,
    markRule: 'In MathMatic, the mark is the points out of the target, times the accuracy.',
  },
};
