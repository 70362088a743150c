import type { RaceSession } from '../../engine/games/race/record';
import { counted } from './phrases';
import { describeRace, firstProblems, raceClashes } from './race-summary';
import type { TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

/** What the teacher's pages say about `<mathmatic-race>`. */
export const raceTexts: TeacherTexts<RaceSession> = {
  card: { name: 'Race', about: 'Score points against the clock' },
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
  mainSettings: ['target', 'roundSeconds', 'rounds', 'teach', 'pictures', 'adaptive'],
  // The element's own 101 points, in rounds of 30 seconds, suit only facts that are known by heart.
  newActivity: { target: '30', 'round-seconds': '60', 'no-repeats': 'true' },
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
