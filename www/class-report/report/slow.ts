// When a right answer is slow: by the teacher's limit for the pupil, else for the class, else by the result's own.
import type { Fact } from '../../../src/engine/questions/facts';
import { RECALL_SECONDS } from '../../../src/engine/questions/recall-seconds';
import { slowMs, type SlowRule } from '../../../src/engine/questions/slow';
import { slowRuleOf } from '../../../src/engine/reports/analysis';
import { SLOW_AFTER } from '../../../src/engine/settings/teaching';
import { decisionValue, laterDecision, type Decision, type Markbook } from '../../../src/storage/class/markbook';
import { cached } from '../markbook/cached';
import { lastDaysOf, PERIOD_DAYS } from './periods';
import { namesUsedIn, type Roster } from './roster';
import type { Try } from './tries';

/** The seconds for a recalled fact, or `off`. Null leaves it to the class, or to each result. */
export type SlowAfter = number | 'off' | null;

/** The limit in a decision's value. */
export const readSlowAfter = (value: string): SlowAfter => SLOW_AFTER.read(value) ?? null;

/** Most classes have none, and are spared a look at the name on each result. */
const hasOwnLimits = cached((decisions: Markbook['decisions']) =>
  [...decisions.keys()].some(key => key.startsWith('slow-after:')),
);

/** The teacher's limit for the whole class. */
export function classSlowAfter(book: Markbook): SlowAfter {
  return readSlowAfter(decisionValue(book, 'slow-after'));
}

/** The teacher's limit for one pupil. One that was set for "Sam" still holds once the class list makes him "Sam Lee". */
export function ownSlowAfter(
  { decisions }: Markbook,
  roster: Roster,
  { key, tries }: { readonly key: string; readonly tries: readonly Try[] },
): SlowAfter {
  const decidedFor = (name: { key: string }): Decision[] => [decisions.get(`slow-after:${name.key}`) ?? []].flat();
  const [own] = decidedFor({ key });
  if (own) return readSlowAfter(own.value);
  const inherited = hasOwnLimits(decisions) ? namesUsedIn(roster, tries).flatMap(decidedFor) : [];
  return inherited.length > 0 ? readSlowAfter(inherited.reduce(laterDecision).value) : null;
}

/** The longest that a fluent answer in a try takes, with the pupil's extra time. Null when none can be slow. */
export function limitMsOf({ head }: Try, fact: Fact, slowAfter: SlowAfter): number | null {
  const limit = head ? slowMs(fact, slowRuleOf(head, slowAfter)) : Infinity;
  return limit < Infinity ? limit : null;
}

/** The limits that hold for a pupil's last four weeks of timed results, the shortest first. */
export function limitsOf({ marked, slowAfter }: { marked: readonly Try[]; slowAfter: SlowAfter }): (number | 'off')[] {
  if (slowAfter !== null) return [slowAfter];
  const rules = lastDaysOf(marked, PERIOD_DAYS).flatMap(({ head }): SlowRule[] => (head ? [slowRuleOf(head)] : []));
  return inOrder(rules.map(rule => rule.slowAfter ?? RECALL_SECONDS));
}

/** Each of some limits once, the shortest first. */
export function inOrder(limits: readonly (number | 'off')[]): (number | 'off')[] {
  return [...new Set(limits)].sort((a, b) => (a === 'off' ? 1 : b === 'off' ? -1 : a - b));
}
