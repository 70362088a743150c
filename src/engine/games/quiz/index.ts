import type { GameDefinition } from '../../definition/game-definition';
import { TYPED_CODE_PACKING, TYPED_PACKING } from '../../definition/typed-packing';
import { TYPED_FACTS } from '../../definition/typed-summary';
import { summariseQuizzes } from './analysis';
import { quizGame, type QuizMove, type QuizState } from './moves';
import { QUIZ_RECORD } from './record';
import { QUIZ_LMS, QUIZ_MARKING } from './results';
import { QUIZ_SETTINGS } from './settings';

/** `<math-quiz>`: a fixed number of questions, each answered once. */
export const quiz = {
  name: 'math-quiz',
  title: 'quizTitle',
  settings: QUIZ_SETTINGS,
  settingsCheck: null,
  record: QUIZ_RECORD,
  moves: quizGame,
  factsAsked: TYPED_FACTS,
  summarise: summariseQuizzes,
  marking: QUIZ_MARKING,
  packing: TYPED_PACKING,
  codePacking: TYPED_CODE_PACKING,
  lms: QUIZ_LMS,
} as const satisfies GameDefinition<QuizState, QuizMove>;
