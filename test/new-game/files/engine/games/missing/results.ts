import type { LmsRules } from '../../definition/game-parts';
import { questionId, typedQuestion } from '../../questions/question';
import type { Marking } from '../../record/game-result';
import { scoreOf } from '../../record/session';
import type { MissingSession } from './record';

const DEFAULT_COUNT = 5;

/** The mark is right answers out of the questions set. */
export const MISSING_MARKING: Marking<MissingSession> = {
  maximum: session => session.settings.questionCount ?? Math.max(DEFAULT_COUNT, scoreOf(session).answered),
};

/** A mark needs a fixed number of questions. */
export const MISSING_LMS: LmsRules<MissingSession> = {
  defaults: { questionCount: DEFAULT_COUNT },
  interactionId: attempt => questionId(typedQuestion(attempt)),
  isBreak: () => false,
};
