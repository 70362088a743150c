import type { Facts, SummaryLine } from '../../definition/game-parts';
import { totalScore } from '../../questions/tally';
import { scoreOf } from '../../record/session';
import { typedQuestion } from '../../questions/question';
import type { MissingSession } from './record';

/** The facts of `<missing-number>` are its sums. */
export const MISSING_FACTS: Facts<MissingSession> = { questionOf: typedQuestion, gridOf: () => ({}) };

/** How many numbers were found. */
export function summariseMissing(sessions: readonly MissingSession[]): SummaryLine<'lineFound'>[] {
  return [{ text: 'lineFound', values: { n: totalScore(sessions.map(scoreOf)).correct } }];
}
