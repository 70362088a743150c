import { fieldFor } from '../../ui/equation/questions';
import { lastTypedMark, problem } from '../../ui/game/problem';
import { lessonScreen } from '../../ui/lesson/typed-lesson';

/** How a quiz draws sums. `own-questions.tsx` draws an author's questions instead. */
export const SUM_VIEWS = { problem, lastTypedMark, lessonScreen, fieldFor };

/** Either of those. */
export type QuestionViews = typeof SUM_VIEWS;
