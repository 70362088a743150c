import type { SummaryLine } from '../../definition/game-parts';
import type { MysterySession } from './record';

type MysteryLine = SummaryLine<'revealCount' | 'lineImpossible' | 'lineRevealed' | 'lineSlip'>;

/** A line for each result that was typed, with the number that it revealed. */
export function summariseTricks(sessions: readonly MysterySession[]): MysteryLine[] {
  const attempts = sessions.flatMap(session => session.attempts);
  if (attempts.length === 0) return [{ text: 'revealCount', values: { count: 0 } }];
  return attempts.map(({ given, revealed: n, thought }): MysteryLine => {
    if (thought !== undefined) return { text: 'lineSlip', values: { given, n: thought } };
    return n === null ? { text: 'lineImpossible', values: { given } } : { text: 'lineRevealed', values: { given, n } };
  });
}
