import type { BondSession } from '../../engine/games/bonds/record';
import { DEFAULT_QUESTIONS } from '../../engine/games/bonds/results';
import { counted } from './phrases';
import type { TeacherWords } from './teacher-words';

/** What the teacher's pages say about `<math-game>`. */
export const bondWords: TeacherWords<BondSession> = {
  card: { name: 'Number bonds', about: 'Find two numbers that add up', picture: '4 + ?' },
  settings: {
    difficulty: {
      label: 'Numbers to pick from',
      options: { easy: '1 to 5 (easy)', medium: '1 to 9 (medium)', hard: '1 to 20 (hard)' },
      phrase: String,
    },
    questions: {
      label: 'Number of questions',
      unset: 'No limit',
      short: true,
      phrase: count => counted(count, 'question'),
    },
    doubles: { label: 'Allow doubles', hint: 'A number may be picked twice, as in 4 + 4.' },
  },
  mainSettings: ['difficulty', 'questions', 'doubles', 'adaptive'],
  quickStarts: { 'Number bonds': { questions: '20' } },
  results: {
    explainMark: ({ questions }) => `The mark is right answers out of ${questions}, as a percentage.`,
    markRule: `A Math Game’s mark is its right answers out of its questions (at least ${DEFAULT_QUESTIONS}, if it is endless).`,
  },
};
