import type { RecordShape } from '../../definition/game-parts';
import type { BasePosition, SessionOf } from '../../record/session';
import type { SumAttempt } from '../../record/sum-attempt';
import { TYPED_ATTEMPT_SHAPE } from '../../record/sum-shapes';
import type { MissingSettings } from './settings';

/** The record of a `<missing-number>`. */
export type MissingSession = SessionOf<'missing-number', MissingSettings, BasePosition, SumAttempt>;

/** How those records are checked. */
export const MISSING_RECORD: RecordShape<MissingSession> = {
  defaults: () => ({}),
  position: () => ({}),
  attempt: TYPED_ATTEMPT_SHAPE,
};
