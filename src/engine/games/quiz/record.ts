import { deckCheck, type AdaptivePosition } from '../../adaptive/deck';
import { fits } from '../../core/shape';
import type { RecordShape } from '../../definition/game-parts';
import type { FlatQuestion } from '../../questions/question';
import { queueCheck } from '../../record/drill';
import type { SessionOf } from '../../record/session';
import type { SumAttempt } from '../../record/sum-attempt';
import { QUESTION_SHAPE, TYPED_ATTEMPT_SHAPE } from '../../record/sum-shapes';
import type { QuizSettings } from './settings';

/** How far a quiz has got. */
export interface QuizPosition extends AdaptivePosition {
  /** In a drill, the questions still to get right. */
  readonly queue?: readonly FlatQuestion[];
}

/** The record of a `<math-quiz>`. */
export type QuizSession = SessionOf<'math-quiz', QuizSettings, QuizPosition, SumAttempt>;

/** How the records of `<math-quiz>` are checked. */
export const QUIZ_RECORD: RecordShape<QuizSession> = {
  defaults: ({ attempts, earlier }) => ({ index: attempts.length + (earlier?.answered ?? 0) }),
  position: session => ({
    queue: queueCheck(session, item => fits(item, QUESTION_SHAPE)),
    deck: deckCheck,
  }),
  attempt: TYPED_ATTEMPT_SHAPE,
};
