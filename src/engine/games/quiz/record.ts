import { deckCheck, type AdaptivePosition } from '../../adaptive/deck';
import { fits, oneOf } from '../../core/shape';
import type { RecordShape } from '../../definition/game-parts';
import type { Problem } from '../../questions/facts';
import { queueCheck } from '../../record/drill';
import type { SessionOf } from '../../record/session';
import { PROBLEM_SHAPE, TYPED_ATTEMPT_SHAPE, type SumAttempt } from '../../record/sum-attempt';
import type { QuizSettings } from './settings';

/** How far a quiz has got. */
export interface QuizPosition extends AdaptivePosition {
  /** In a drill, the questions still to get right. */
  readonly queue?: readonly Pick<SumAttempt, keyof Problem | 'asked'>[];
}

/** The record of a `<math-quiz>`. */
export type QuizSession = SessionOf<'math-quiz', QuizSettings, QuizPosition, SumAttempt>;

const asked = oneOf([undefined, 'first', 'second']);

/** How the records of `<math-quiz>` are checked. */
export const QUIZ_RECORD: RecordShape<QuizSession> = {
  defaults: ({ attempts, earlier }) => ({ index: attempts.length + (earlier?.answered ?? 0) }),
  position: session => ({
    queue: queueCheck(session, item => fits(item, { ...PROBLEM_SHAPE, asked })),
    deck: deckCheck,
  }),
  attempt: { ...TYPED_ATTEMPT_SHAPE, asked },
};
