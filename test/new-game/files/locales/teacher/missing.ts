import { missingGame, openQuestion } from '../../engine/games/missing/moves';
import type { MissingSession } from '../../engine/games/missing/record';
import { counted } from './phrases';
import type { TeacherTexts } from './teacher-texts';

/** What the teacher's pages say about `<missing-number>`. */
export const missingTexts: TeacherTexts<MissingSession> = {
  card: { name: 'Fill the gap', about: 'Complete each sum' },
  settings: {
    difficulty: { label: 'Total', options: { easy: '5', medium: '10', hard: '20' }, phrase: String },
    questionCount: { label: 'Number of sums', short: true, phrase: count => counted(count, 'sum') },
  },
  mainSettings: ['difficulty', 'questionCount'],
  describe: () => 'type the number that completes each sum',
  firstQuestions: setup => [`${openQuestion(missingGame.start(setup, 0).session).fact.operands[0]} + ?`],
  results: {
    explainMark: ({ questionCount }) => `The mark is numbers found out of ${questionCount}.`,
    markRule: 'A Missing Number’s mark is the share of its numbers that were found.',
  },
};
