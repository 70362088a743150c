import { QUESTION_CHOICE } from '../games/question-choice';
import { setting } from '../settings/roles';
import { checkingQuestions } from '../topics/any-questions';
import { BOARD_SETTINGS, levelsOf } from './settings';

const { facts, topics } = checkingQuestions(QUESTION_CHOICE);

/** The settings of `<math-board>`, which refuse any list or topic that cannot be asked. */
export const CHECKED_BOARD_SETTINGS = { ...BOARD_SETTINGS, facts, topics: setting('rule', levelsOf(topics)) };
