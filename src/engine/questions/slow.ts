// How long a fluent answer may take.
import { partsOf, solve, type Fact } from './facts';
import { RECALL_SECONDS } from './recall-seconds';
import { isWorded } from './worded';

/** What decides a player's limit. A record's `settings` has these. */
export interface SlowRule {
  /** The seconds for a recalled fact. */
  readonly slowAfter?: number | 'off';
  /** The player's extra time. */
  readonly timeFactor?: number | 'off';
}

/** The seconds that a player has for a recalled fact. Infinity when no answer is slow. */
export function recallSeconds({ slowAfter = RECALL_SECONDS, timeFactor = 1 }: SlowRule): number {
  return slowAfter === 'off' || timeFactor === 'off' ? Infinity : slowAfter * timeFactor;
}

const furtherDigits = (numbers: readonly (number | string)[]): number => numbers.join('').length - numbers.length;

/** The work in a fact, where recall is 1. Each further step adds 1, and each further digit a half. */
export function workIn(fact: Fact): number {
  if (fact.operator === 'bond') return 2;
  if (fact.operator === 'equation') {
    // Counters are counted one by one.
    if (fact.text.startsWith('count')) return 1 + solve(fact) / 10;
    const steps = fact.text.match(/ [+−×÷r] |[/%²³]|of|double|nearest/g)?.length ?? 1;
    return steps + furtherDigits(fact.text.match(/[\d.]+/g)?.map(number => number.replace('.', '')) ?? []) / 2;
  }
  const recalled = fact.operator === 'add' || fact.operator === 'subtract' ? 10 : 12;
  return 1 + furtherDigits(partsOf(fact).filter(part => part > recalled)) / 2;
}

/** The longest that a fluent answer to a fact takes, in milliseconds. Words take any time to read. */
export function slowMs(fact: Fact, rule: SlowRule): number {
  return isWorded(fact) ? Infinity : 1000 * recallSeconds(rule) * workIn(fact);
}
