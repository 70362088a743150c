import { deckCheck, type AdaptivePosition } from '../../adaptive/deck';
import { isWithin } from '../../core/numbers';
import type { RecordShape } from '../../definition/game-parts';
import { solve, type Problem } from '../../questions/facts';
import { queueCheck } from '../../record/drill';
import type { SessionOf } from '../../record/session';
import type { SumAttempt } from '../../record/sum-attempt';
import { MARKED_SHAPE, PROBLEM_SHAPE } from '../../record/sum-shapes';
import { puzzleSpan, topButton } from './rules';
import type { BondSettings } from './settings';

/** How far a `<math-game>` has got. */
export interface BondPosition extends AdaptivePosition {
  /** The first pick, while the second is awaited. */
  readonly pick: number | null;
  /** In a drill, the Puzzle Numbers still to get right. */
  readonly queue?: readonly number[];
}

/** The record of a `<math-game>`. */
export type BondSession = SessionOf<'math-game', BondSettings, BondPosition, SumAttempt>;

/** How the records of `<math-game>` are checked. */
export const BOND_RECORD: RecordShape<BondSession> = {
  defaults: ({ attempts, earlier }) => ({ index: attempts.length + (earlier?.answered ?? 0), pick: null }),
  position: session => ({
    pick: value => value === null || isWithin(value, 1, topButton(session.settings)),
    queue: queueCheck(session, item => isWithin(item, ...puzzleSpan(session.settings))),
    deck: deckCheck,
  }),
  attempt: {
    ...PROBLEM_SHAPE,
    expected: value => isWithin(value, 2, 40),
    given: (value, picks) => value === solve(picks as unknown as Problem),
    ...MARKED_SHAPE,
  },
};
