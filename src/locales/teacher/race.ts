import type { RaceSession } from '../../engine/games/race/record';
import { counted, english, numberRuns } from './phrases';
import { describeRace, firstProblems, raceClashes } from './race-summary';
import type { TeacherWords } from './teacher-words';

/** What the teacher's pages say about `<mathmatic-race>`. */
export const raceWords: TeacherWords<RaceSession> = {
  card: { about: 'A race through times tables and quick sums', picture: '7 × 8' },
  settings: {
    tables: {
      label: 'Times tables',
      hint: 'Pick some, or none for mixed sums.',
      unset: 'Or type them: 2, 5, 13-15',
      phrase: tables => `${tables.length > 1 ? 'tables' : 'table'} ${numberRuns(tables)}`,
    },
    target: { label: 'Points to win', short: true, phrase: count => counted(count, 'point') },
    roundSeconds: {
      label: 'Seconds in a round',
      short: true,
      phrase: seconds => (seconds === 'off' ? 'untimed' : `${seconds} seconds a round`),
    },
    rounds: { label: 'Most rounds', short: true, phrase: count => counted(count, 'round') },
    operations: {
      label: 'Kinds of sum',
      hint: 'With none picked, times tables are multiplied, and mixed sums take turns.',
      options: { add: '+ Add', subtract: '− Subtract', multiply: '× Multiply', divide: '÷ Divide' },
      phrase: names => english.list(names),
    },
    difficulty: {
      label: 'Difficulty',
      hint: 'How big the numbers get. Times tables that you pick stay as they are.',
      phrase: String,
    },
    sums: {
      label: 'Add and subtract within',
      hint: 'Type 20 for totals up to 20, or 10-20 for totals from 10 to 20.',
      upTo: true,
      phrase: ([low, high]) => `sums ${low}–${high}`,
    },
    locked: {
      label: 'May pupils give themselves extra time?',
      unset: 'Yes, except in SCORM packages',
      options: { false: 'Yes, everywhere', true: 'No' },
      phrase: () => 'time locked',
    },
  },
  mainSettings: ['tables', 'target', 'roundSeconds', 'rounds', 'operations', 'difficulty', 'adaptive'],
  quickStarts: { 'One times table': { tables: '5', target: '30' }, 'Mixed sums to 101 points': {} },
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
