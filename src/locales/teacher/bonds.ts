import { msg, str } from '@lit/localize';
import { bondGame } from '../../engine/games/bonds/game';
import type { BondSession } from '../../engine/games/bonds/record';
import { DEFAULT_QUESTIONS } from '../../engine/games/bonds/results';
import { topButton, workingPair } from '../../engine/games/bonds/rules';
import { plural } from './language';
import { difficultyPhrase, questionCount } from './common';
import { gameTitle } from './phrases';
import type { TeacherTexts } from './teacher-texts';

/** What the teacher's pages say about `<math-game>`. */
export const bondTexts: TeacherTexts<BondSession> = {
  card: { name: msg('Find the pair'), about: msg('Which two numbers make the total?') },
  settings: {
    difficulty: {
      label: msg('Numbers to pick from'),
      options: { easy: msg('1 to 5 (easy)'), medium: msg('1 to 9 (medium)'), hard: msg('1 to 20 (hard)') },
      phrase: difficultyPhrase,
    },
    questions: {
      label: msg('Number of questions'),
      unset: msg('No limit'),
      short: true,
      phrase: questionCount,
    },
    doubles: {
      label: msg('Allow doubles'),
      hint: msg('A number may be picked twice, as in 4 + 4.'),
      phrase: () => msg('doubles', { desc: 'In a list of settings: a number may be picked twice.' }),
    },
  },
  mainSettings: ['difficulty', 'questions', 'doubles', 'teach', 'adaptive'],
  describe: settings =>
    [
      settings.doubles
        ? msg(str`Pupils pick two numbers from 1 to ${topButton(settings)} that make a total.`)
        : msg(str`Pupils pick two different numbers from 1 to ${topButton(settings)} that make a total.`),
      settings.questions
        ? plural(msg('{count, plural, one {There is # question.} other {There are # questions.}}'), {
            count: settings.questions,
          })
        : msg('They play for as long as they like.'),
    ].join(' '),
  firstQuestions(setup, most) {
    const questions: string[] = [];
    let state = bondGame.start(setup, 0);
    while (questions.length < most && state.session.outcome === 'playing') {
      questions.push(`? + ? = ${state.puzzleNumber}`);
      for (const number of workingPair(setup.settings, state.puzzleNumber, 1))
        state = bondGame.move(state, { type: 'pick', number }, 0);
    }
    return questions;
  },
  results: {
    explainMark: ({ questions }) =>
      questions
        ? msg(str`The mark is right answers out of ${questions}, as a percentage.`)
        : msg(
            str`The mark is right answers out of ${DEFAULT_QUESTIONS}, or out of all answers if there are more, as a percentage.`,
          ),
    markRule: msg(
      str`In ${gameTitle('math-game')}, the mark is the right answers out of the questions (at least ${DEFAULT_QUESTIONS}, if it is endless).`,
    ),
  },
};
