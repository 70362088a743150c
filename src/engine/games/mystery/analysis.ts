import type { SummaryLine } from '../../definition/game-definition';
import type { MysterySession } from './record';

type MysteryLine = SummaryLine<'revealCount' | 'lineImpossible' | 'lineRevealed'>;

/** A line for each result that was typed, with the number that it revealed. */
export function summariseTricks(sessions: readonly MysterySession[]): MysteryLine[] {
  const attempts = sessions.flatMap(session => session.attempts);
  if (attempts.length === 0) return [{ text: 'revealCount', values: { count: 0 } }];
  return attempts.map(({ given, revealed: n }): MysteryLine =>
    n === null ? { text: 'lineImpossible', values: { given } } : { text: 'lineRevealed', values: { given, n } },
  );
}
