import { isForOwnBest } from '../../engine/games/race/own-best';
import type { RaceSession } from '../../engine/games/race/record';
import { counted } from './phrases';
import { describeRace, firstProblems, raceClashes, explainRaceMark, stretchTarget } from './race-summary';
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
  mainSettings: ['target', 'roundSeconds', 'rounds', 'answers', 'teach', 'pictures', 'speak', 'sound', 'adaptive'],
  // The element's own 101 points, in rounds of 30 seconds, suit only facts that are known by heart.
  newActivity: { target: '30', 'round-seconds': '60', 'no-repeats': 'true' },
  variant: {
    card: { name: 'Beat your best', about: 'One minute against their own ghost' },
    // The name gives each pupil a ghost of their own, and an LMS keeps it only while the activity is open.
    values: { rounds: '1', 'round-seconds': '60', remember: 'true', 'ask-name': 'true', 'keep-open': 'true' },
    isOn: isForOwnBest,
    suggested: settings => ({ target: `${stretchTarget(settings)}` }),
  },
  describe: describeRace,
  firstQuestions: firstProblems,
  clashes: raceClashes,
  results: {
    explainMark: explainRaceMark,
    markRule: 'In MathMatic, the mark is the points out of the target, times the accuracy.',
  },
};
