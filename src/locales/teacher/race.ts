import { msg, str } from '@lit/localize';
import { isForOwnBest } from '../../engine/games/race/own-best';
import type { RaceSession } from '../../engine/games/race/record';
import { plural } from './language';
import { gameTitle } from './phrases';
import { describeRace, firstProblems, raceClashes, explainRaceMark, stretchTarget } from './race-summary';
import type { TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

/** What the teacher's pages say about `<mathmatic-race>`. */
export const raceTexts: TeacherTexts<RaceSession> = {
  card: { name: msg('Race'), about: msg('Score points against the clock') },
  settings: {
    ...FACT_SETTING_TEXTS,
    target: {
      label: msg('Points to win'),
      short: true,
      phrase: count => plural(msg('{count, plural, one {# point} other {# points}}'), { count }),
    },
    roundSeconds: {
      label: msg('Seconds in a round'),
      short: true,
      phrase: seconds =>
        seconds === 'off'
          ? msg('untimed')
          : plural(msg('{count, plural, one {# second a round} other {# seconds a round}}'), { count: seconds }),
    },
    rounds: {
      label: msg('Most rounds', { desc: 'The greatest number of rounds.' }),
      short: true,
      phrase: count => plural(msg('{count, plural, one {# round} other {# rounds}}'), { count }),
    },
    noRepeats: {
      label: msg('Ask every fact before repeating one'),
      hint: msg('Each round starts afresh. Hard facts that are brought back come more often all the same.'),
      phrase: () => msg('no repeats'),
    },
  },
  mainSettings: ['target', 'roundSeconds', 'rounds', 'answers', 'teach', 'pictures', 'speak', 'sound', 'adaptive'],
  // The element's own 101 points, in rounds of 30 seconds, suit only facts that are known by heart.
  newActivity: { target: '30', 'round-seconds': '60', 'no-repeats': 'true' },
  variant: {
    card: { name: msg('Beat your best'), about: msg('One minute against their own ghost') },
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
    markRule: msg(
      str`In ${gameTitle('mathmatic-race')}, the mark is the points out of the target, times the accuracy.`,
    ),
  },
};
