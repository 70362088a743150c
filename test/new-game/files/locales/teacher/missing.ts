import { msg, str } from '@lit/localize';
import { missingGame, openQuestion } from '../../engine/games/missing/moves';
import type { MissingSession } from '../../engine/games/missing/record';
import { plural } from './language';
import { difficultyPhrase } from './common';
import type { TeacherTexts } from './teacher-texts';

/** What the teacher's pages say about `<missing-number>`. */
export const missingTexts: TeacherTexts<MissingSession> = {
  card: { name: msg('Fill the gap'), about: msg('Complete each sum') },
  settings: {
    difficulty: { label: msg('Total'), options: { easy: '5', medium: '10', hard: '20' }, phrase: difficultyPhrase },
    questionCount: {
      label: msg('Number of sums'),
      short: true,
      phrase: count => plural(msg('{count, plural, one {# sum} other {# sums}}'), { count }),
    },
  },
  mainSettings: ['difficulty', 'questionCount'],
  describe: () => msg('Pupils type the number that completes each sum.'),
  firstQuestions: setup => [`${openQuestion(missingGame.start(setup, 0).session).fact.operands[0]} + ?`],
  results: {
    explainMark: ({ questionCount }) => msg(str`The mark is numbers found out of ${questionCount}.`),
    markRule: msg('A Missing Number’s mark is the share of its numbers that were found.'),
  },
};
