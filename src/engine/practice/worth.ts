// What a practice expects of asking each item. The constants were tuned with `npm run bench:path -- --tuning`.
import { dueness, KNOWN_BOX } from '../adaptive/memory';
import { clamp } from '../core/numbers';
import type { Memory } from '../record/memory-format';
import { chanceOf, MAX_CHANCE } from './chance';
import type { Item } from './items';
import { traceOf } from './knowledge';
import type { Answer } from './level';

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

/** An item whose chance is this far below the most is surely not known. */
const DOUBT_SPAN = 0.2;
/** There is more to gain from a whole topic than from one fact. */
const TOPIC_WORTH = 1.5;
/** New items lose half their worth when this many were missed last time. */
const MAX_WEAK = 10;
/** A miss costs this much credit, and a right answer earns 1. They balance at 82% right. */
const MISS_COST = 4.5;
const MAX_CREDIT = 18;

/** From the memory alone. `room` is from 0 to 1, and falls as the weak items pile up. */
function remembered({ memory, level, date }: Situation, item: Item, room: number): Estimate {
  const trace = traceOf(memory, item);
  const chance = chanceOf(level ?? item.stage, item, trace);
  const doubt = Math.min(1, (MAX_CHANCE - chance) / DOUBT_SPAN) * (item.topic.byHeart ? 1 : TOPIC_WORTH);
  if (!trace) return { chance, worth: 0.9 * Math.max(doubt, 0.4) * room };
  if (trace[0] < KNOWN_BOX) return { chance, worth: Math.max(doubt, trace[0] === 0 && trace.length === 2 ? 1 : 0.3) };
  return { chance, worth: 0.5 * doubt + 0.08 * Math.min(2, dueness(trace, date)) };
}

/** An item that was asked `gap` questions ago is more often right, and teaches less. A whole topic's next question is new. */
function afterToday({ chance, worth }: Estimate, { topic }: Item, gap: number, rightInRow: number): Estimate {
  const fresh = Math.exp(-gap / (topic.byHeart ? (rightInRow ? 16 : 8) : 3));
  return {
    chance: MAX_CHANCE - (MAX_CHANCE - chance) * (topic.byHeart ? 0.7 : 0.9) ** rightInRow * (1 - 0.3 * fresh),
    worth: worth * (1 - fresh) * (topic.byHeart ? 0.7 : 0.9) ** rightInRow,
  };
}

/** How much a likely miss counts against an item. It rises as the child's recent answers go wrong. */
function cautionOf(today: readonly Answer[]): number {
  const credit = today.reduce(
    (sum, { correct }) => clamp(sum + (correct ? 1 : -MISS_COST), -MAX_CREDIT, MAX_CREDIT),
    0,
  );
  return 2.4 * Math.exp(-credit / 7);
}

/** Rates an item: what there is to gain times `luck`, less the risk of a miss. */
export type Rater = (item: Item, luck: number) => number;

/** The rater for the items that a practice may ask. */
export function raterOf(situation: Situation, items: readonly Item[]): Rater {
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
