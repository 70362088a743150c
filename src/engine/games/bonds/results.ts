// How the results of `<math-game>` are marked, packed and reported to an LMS.
import type { CodePacking, LmsRules, PackedRow, Packing } from '../../definition/game-parts';
import { questionId } from '../../questions/question';
import type { Marking } from '../../record/game-result';
import { scoreOf } from '../../record/session';
import type { SumAttempt } from '../../record/sum-attempt';
import { bondQuestion, markPicks } from './picks';
import type { BondSession } from './record';

/** The number of puzzles that an endless game is marked out of, and that an LMS asks unless told otherwise. */
export const DEFAULT_QUESTIONS = 20;

/** The mark is right answers out of the questions set, or out of those answered if there were more. */
export const BOND_MARKING: Marking<BondSession> = {
  maximum: session => Math.max(session.settings.questions ?? DEFAULT_QUESTIONS, scoreOf(session).answered),
  // End Game is the only way to finish an endless game.
  completeWhenEnded: session => session.settings.questions === null && scoreOf(session).answered >= DEFAULT_QUESTIONS,
};

/** Packs a pair of picks as: 0 for addition, both picks, the Puzzle Number and milliseconds. */
export const BOND_PACKING: Packing<SumAttempt> & CodePacking<SumAttempt> = {
  pack: ({ operands, expected, ms }) => [0, ...operands, expected, Math.round(ms)],
  unpack(row: PackedRow) {
    const [, first, second, puzzleNumber, ms] = row as readonly number[];
    return markPicks(puzzleNumber, [first, second], ms);
  },
};

/** A mark needs a fixed number of questions. */
export const BOND_LMS: LmsRules<BondSession> = {
  defaults: { questions: DEFAULT_QUESTIONS },
  interactionId: attempt => questionId(bondQuestion(attempt)),
  isBreak: () => false,
};
