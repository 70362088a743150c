import { logistic } from '../adaptive/ability';
import type { TopicTrace } from '../record/memory-format';
import type { Item } from './items';

/** The chance of a lucky guess, and the most that any chance is, since any answer can be mistyped. */
export const [MIN_CHANCE, MAX_CHANCE] = [0.05, 0.96];

/** The log-odds for each stage that an item is below a child's level, and for each step of its `extraDifficulty`. */
const [PER_STAGE, PER_DIFFICULTY] = [1, -1.2];
/** With this cap, the very easiest sums seem no safer than those just below the child's level. */
const MAX_FIRST_ODDS = 2.6;
/** The log-odds that each box of the memory adds, and each right answer that a whole topic's trace lists. */
const [OF_BOX, PER_RIGHT] = [[0, 0.7, 1.1, 1.5, 1.9, 2.3], 0.25];

/** The chance that a child at a level gets an item right, given its trace in their memory. */
export function chanceOf(level: number, { stage, extraDifficulty }: Item, trace?: TopicTrace): number {
  const first = Math.min(MAX_FIRST_ODDS, PER_STAGE * (level - stage) + PER_DIFFICULTY * extraDifficulty + 0.3);
  const learnt = trace ? OF_BOX[trace[0]] + PER_RIGHT * (trace.length - 2) : 0;
  return MIN_CHANCE + (MAX_CHANCE - MIN_CHANCE) * logistic(first + learnt);
}
