import { range } from '../../core/numbers';
import type { Facts, SummaryLine } from '../../definition/game-parts';
import { totalScore, type Score, type Tally } from '../../questions/tally';
import { bondQuestion } from './picks';
import type { BondSession } from './record';
import { puzzleSpan } from './rules';

/** The answers to Puzzle Numbers from 10 up (`high`) and below 10 (`low`). */
export function bondScores({ facts }: Tally): { high: Score; low: Score } {
  const counts = [...facts.values()].filter(({ fact }) => fact.operator === 'bond');
  const side = (high: boolean): Score => totalScore(counts.filter(({ fact }) => fact.operands[0] >= 10 === high));
  return { high: side(true), low: side(false) };
}

type BondLine = SummaryLine<'lineCorrect' | 'lineWrong' | 'lineHigh' | 'lineLow'> | false;

/** The facts of `<math-game>` are its Puzzle Numbers. */
export const BOND_FACTS: Facts<BondSession> = {
  questionOf: bondQuestion,
  gridOf: settings => ({ puzzleNumbers: range(...puzzleSpan(settings)) }),
};

/** The Puzzle Numbers that were made and missed, and the share that was made from 10 up and below 10. */
export function summariseBonds(_: readonly BondSession[], tally: Tally): BondLine[] {
  const { high, low } = bondScores(tally);
  const shareLine = (text: 'lineHigh' | 'lineLow', { answered, correct }: Score): BondLine =>
    answered > 0 && { text, share: correct / answered };
  return [
    { text: 'lineCorrect', numbers: tally.made },
    { text: 'lineWrong', numbers: tally.missed },
    shareLine('lineHigh', high),
    shareLine('lineLow', low),
  ];
}
