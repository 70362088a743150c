// The quiz's choice of questions, which the worksheet and the board take too.
import type { Rules } from '../settings/roles';
import type { GameName } from './names';
import { QUIZ_SETTINGS } from './quiz/settings';

const { preset, difficulty, order, operations, tables, sums, topics, facts, questions, factors, missing } =
  QUIZ_SETTINGS;

/** The game that plays such a choice. */
export const QUIZ_GAME: GameName = 'math-quiz';

/** The settings that choose a quiz's questions, in the quiz's order. */
export const QUESTION_CHOICE = {
  ...{ preset, difficulty, order, operations, tables, sums, topics, facts, questions, factors, missing },
};

/** The quiz's time for each question. */
export const QUESTION_SECONDS = QUIZ_SETTINGS.questionSeconds;

/** The values of {@link QUESTION_CHOICE}. */
export type QuestionChoice = Rules<typeof QUESTION_CHOICE>;
