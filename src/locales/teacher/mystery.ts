import { chainAt, TRICK_LIMITS } from '../../engine/games/mystery/chain';
import type { MysterySession } from '../../engine/games/mystery/record';
import { playableDifficulties } from '../../engine/games/mystery/settings-check';
import { describeStep } from '../steps';
import { teacherI18n } from './phrases';
import type { TeacherTexts } from './teacher-texts';

/** What the teacher's pages say about `<mystery-number>`. */
export const mysteryTexts: TeacherTexts<MysterySession> = {
  card: { name: 'Think of a number', about: 'A trick that undoes each step' },
  settings: {
    operations: {
      label: 'Kinds of step',
      hint: 'With none picked, the difficulty decides.',
      options: { 'subtract-from': 'Subtract from a number' },
      phrase: names => teacherI18n.list(names),
    },
    difficulty: { label: 'Difficulty', unset: 'Pupils choose', phrase: String },
  },
  mainSettings: ['operations', 'difficulty'],
  describe: ({ difficulty }) =>
    difficulty
      ? `think of a number from 1 to ${TRICK_LIMITS[difficulty].top} and follow ${TRICK_LIMITS[difficulty].steps} steps, which the game undoes to find it`
      : 'choose a difficulty, think of a number and follow some steps, which the game undoes to find it',
  firstQuestions: ({ seed, settings }) =>
    playableDifficulties(settings)
      .slice(0, 1)
      .flatMap(difficulty => {
        const steps = chainAt({ ...settings, seed, difficulty }, 0)?.map(step => describeStep(teacherI18n, step)) ?? [];
        return settings.difficulty ? steps : `${teacherI18n.text(difficulty)}: ${steps.join(', ')}`;
      }),
  results: {
    explainCompletion: 'It has no mark. A gradebook gets 100 once a number is revealed and the pupil stops.',
    result: correct => `${correct} revealed`,
    columns: ['Best try', 'Possible results'],
    question: ({ steps }) => steps.map(step => describeStep(teacherI18n, step)).join(' | '),
  },
};
