// Apart from the topics themselves, so that an analysis can tell whether to load them.
import type { Span } from '../core/numbers';
import type { Session } from '../games/names';
import type { FactChoice } from '../questions/fact-set';
import { TABLE_SPAN } from '../questions/facts';

/** The highest sum that is learnt by heart. */
const TOP_SUM = 20;

/** The settings of any game that decide how its answers are grouped. */
export type Choice = Partial<FactChoice & { readonly factors: Span | null }>;

/** Whether a record's answers are grouped by topic: it names some, or its numbers are beyond those learnt by heart. */
export function hasTopics({ settings }: Session): boolean {
  const { facts, topics, sums, factors } = settings as Choice;
  return !facts && (!!topics || (sums?.[1] ?? 0) > TOP_SUM || (factors?.[1] ?? 0) > TABLE_SPAN[1]);
}
