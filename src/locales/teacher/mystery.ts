import type { MysterySession } from '../../engine/games/mystery/record';
import { describeStep } from '../steps';
import { english } from './phrases';
import type { TeacherWords } from './teacher-words';

/** What the teacher's pages say about `<mystery-number>`. */
export const mysteryWords: TeacherWords<MysterySession> = {
  card: { name: 'Mystery number', about: 'A trick that undoes each step', picture: '? → 9' },
  settings: {
    operations: {
      label: 'Kinds of step',
      hint: 'With none picked, the difficulty decides.',
      options: { 'subtract-from': 'Subtract from a number' },
      phrase: names => english.list(names),
    },
    difficulty: { label: 'Difficulty', unset: 'Pupils choose', phrase: String },
  },
  mainSettings: ['operations', 'difficulty'],
  quickStarts: {},
  results: {
    explainCompletion: 'The trick has no mark. It is complete once a number is revealed and the pupil stops.',
    result: correct => `${correct} revealed`,
    columns: ['Best try', 'Possible results'],
    question: ({ steps }) => steps.map(step => describeStep(english, step)).join(' | '),
  },
};
