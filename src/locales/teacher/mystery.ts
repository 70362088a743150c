import { msg } from '@lit/localize';
import { chainAt, TRICK_LIMITS } from '../../engine/games/mystery/chain';
import type { MysterySession } from '../../engine/games/mystery/record';
import { playableDifficulties } from '../../engine/games/mystery/settings-check';
import { describeStep } from '../steps';
import { plural } from './language';
import { DIFFICULTY_LABELS, difficultyPhrase, operationNames } from './common';
import { teacherI18n } from './phrases';
import type { TeacherTexts } from './teacher-texts';

/** What the teacher's pages say about `<mystery-number>`. */
export const mysteryTexts: TeacherTexts<MysterySession> = {
  card: { name: msg('Think of a number'), about: msg('A trick that undoes each step') },
  settings: {
    operations: {
      label: msg('Kinds of step'),
      hint: msg('With none picked, the difficulty decides.'),
      options: {
        add: msg('Add', { id: 'step-add', desc: 'A kind of step in a trick: addition.' }),
        subtract: msg('Subtract'),
        multiply: msg('Multiply'),
        divide: msg('Divide'),
        double: msg('Double', { desc: 'A verb: a kind of step in a trick.' }),
        halve: msg('Halve'),
        'subtract-from': msg('Subtract from a number'),
      },
      phrase: operationNames,
    },
    difficulty: {
      label: msg('Difficulty'),
      unset: msg('Pupils choose'),
      options: DIFFICULTY_LABELS,
      phrase: difficultyPhrase,
    },
  },
  mainSettings: ['operations', 'difficulty'],
  describe: ({ difficulty }) =>
    difficulty
      ? plural(
          msg(
            'Pupils think of a number from 1 to {top} and follow {count, plural, one {# step} other {# steps}}, which the game undoes to find it.',
          ),
          { top: TRICK_LIMITS[difficulty].top, count: TRICK_LIMITS[difficulty].steps },
        )
      : msg('Pupils choose a difficulty, think of a number and follow some steps, which the game undoes to find it.'),
  firstQuestions: ({ seed, settings }) =>
    playableDifficulties(settings)
      .slice(0, 1)
      .flatMap(difficulty => {
        const steps = chainAt({ ...settings, seed, difficulty }, 0)?.map(step => describeStep(teacherI18n, step)) ?? [];
        return settings.difficulty ? steps : `${teacherI18n.text(difficulty)}: ${steps.join(', ')}`;
      }),
  results: {
    explainCompletion: msg('It has no mark. A gradebook gets 100 once a number is revealed and the pupil stops.'),
    result: count =>
      plural(
        msg('{count, plural, one {# revealed} other {# revealed}}', {
          desc: 'How many secret numbers the game found.',
        }),
        { count },
      ),
    columns: [msg('Best try'), msg('Possible results')],
    question: ({ steps }) => steps.map(step => describeStep(teacherI18n, step)).join(' | '),
  },
};
