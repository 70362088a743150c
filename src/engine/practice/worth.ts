// What a practice expects of asking each item. The constants were tuned with `npm run bench:path -- --tuning`.
import { dueness, KNOWN_BOX } from '../adaptive/memory';
import { clamp } from '../core/numbers';
import type { Memory } from '../record/memory-format';
import type { Item } from './items';
import { traceOf } from './knowledge';
import { firstChance, type Answer } from './level';

/** What the choice of a question looks at. */
export interface Situation {
  readonly memory: Memory;
  /** The index of the child's stage. Null in a practice of chosen topics, which all count as at the child's level. */
  readonly level: number | null;
  /** All that the child has answered today, oldest first. */
  readonly today: readonly Answer[];
  /** In milliseconds from 1970. */
  readonly date: number;
}

/** The expected result of asking an item. */
interface Estimate {
  /** The chance of a right answer. */
  readonly chance: number;
  /** How much there is to gain. It is about 1 for a fact that was missed last time. */
  readonly worth: number;
}

/** New items lose half their worth when this many were missed last time. */
const MAX_WEAK = 8;
/** What is left of an item's worth for each stage that it is below the child's level, unless it was missed. */
const PER_STAGE_BELOW = 0.85;
/** A miss costs this much credit, and a right answer earns 1. They balance at 82% right. */
const MISS_COST = 4.5;

/** From the memory alone. `room` is from 0 to 1, and falls as the weak items pile up. */
function remembered({ memory, level, date }: Situation, item: Item, room: number): Estimate {
  const [trace, at] = [traceOf(memory, item), level ?? item.stage];
  const [first, nearness] = [firstChance(at, item), PER_STAGE_BELOW ** (at - item.stage)];
  if (!trace) return { chance: first, worth: 0.8 * nearness * room };
  if (trace[0] === 0) return { chance: 0.3 + 0.3 * first, worth: 1 };
  const due = Math.min(2, dueness(trace, date));
  if (trace[0] < KNOWN_BOX) return { chance: 0.55 + 0.35 * first, worth: 0.55 * nearness };
  return { chance: 0.78 + 0.04 * trace[0], worth: (due < 1 ? 0.05 + 0.1 * due : 0.25 * due) * nearness };
}

/** An item that was asked lately is more often right, and teaches less. A whole topic has a fresh question each time. */
function afterToday({ chance, worth }: Estimate, { topic }: Item, gap: number, rightInRow: number): Estimate {
  const fresh = Math.exp(-gap / (topic.byHeart ? (rightInRow ? 20 : 6) : 3));
  return {
    chance: chance + (0.95 - chance) * (1 - 0.6 ** rightInRow + 0.3 * fresh * 0.6 ** rightInRow),
    worth: worth * (1 - fresh) * (topic.byHeart ? 0.6 : 0.9) ** rightInRow,
  };
}

/** How much a likely miss counts against an item. It rises as the child's recent answers go wrong. */
function cautionOf(today: readonly Answer[]): number {
  const credit = today.reduce((sum, { correct }) => clamp(sum + (correct ? 1 : -MISS_COST), -14, 10), 0);
  return 1.2 * Math.exp(-credit / 5);
}

/** Rates each of some items: what there is to gain, less the risk of a miss. `luck` is a little over 1, and varies the order. */
export function raterOf(situation: Situation, items: readonly Item[]): (item: Item, luck: number) => number {
  const { memory, today } = situation;
  const weak = items.filter(item => traceOf(memory, item)?.[0] === 0).length;
  const [room, caution] = [1 / (1 + (weak / MAX_WEAK) ** 3), cautionOf(today)];
  const asked = new Map<string, [gap: number, rightInRow: number]>();
  today.forEach(({ item: { id }, correct }, i) =>
    asked.set(id, [today.length - i, correct ? 1 + (asked.get(id)?.[1] ?? 0) : 0]),
  );
  return (item, luck) => {
    const [base, lately] = [remembered(situation, item, room), asked.get(item.id)];
    const { chance, worth } = lately ? afterToday(base, item, ...lately) : base;
    return worth * luck - caution * (1 - chance);
  };
}
