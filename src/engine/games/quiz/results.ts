// How the results of `<math-quiz>` are marked and reported to an LMS.
import type { LmsRules } from '../../definition/game-parts';
import { interactionId } from '../../questions/interaction-id';
import { typedQuestion } from '../../questions/question';
import type { Marking } from '../../record/game-result';
import type { QuizSession } from './record';

/** The mark is right answers out of the questions set. */
export const QUIZ_MARKING: Marking<QuizSession> = {
  maximum: ({ settings }) => settings.questions,
};

/** A fair mark needs the same time for everyone. */
export const QUIZ_LMS: LmsRules<QuizSession> = {
  defaults: { locked: true },
  interactionId: attempt => interactionId(typedQuestion(attempt)),
  // The tables check has a gap after each answer. A save made there takes none of a question's six seconds.
  isBreak: ({ settings, position }) => settings.preset !== null && position.ms === 0,
};
