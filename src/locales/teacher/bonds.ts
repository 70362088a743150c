import { bondGame } from '../../engine/games/bonds/game';
import type { BondSession } from '../../engine/games/bonds/record';
import { DEFAULT_QUESTIONS } from '../../engine/games/bonds/results';
import { topButton, workingPair } from '../../engine/games/bonds/rules';
import { counted } from './phrases';
import type { TeacherTexts } from './teacher-texts';

/** What the teacher's pages say about `<math-game>`. */
export const bondTexts: TeacherTexts<BondSession> = {
  card: { name: 'Find the pair', about: 'Which two numbers make the total?' },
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
  mainSettings: ['difficulty', 'questions', 'doubles', 'teach', 'adaptive'],
  describe: settings =>
    `pick two ${settings.doubles ? '' : 'different '}numbers from 1 to ${topButton(settings)} that make a total, ` +
    (settings.questions ? `for ${counted(settings.questions, 'question')}` : 'for as long as they like'),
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
      `The mark is right answers out of ${questions ?? `${DEFAULT_QUESTIONS}, or out of all answers if there are more`}, as a percentage.`,
    markRule: `In Math Game, the mark is the right answers out of the questions (at least ${DEFAULT_QUESTIONS}, if it is endless).`,
  },
};
