// How well facts are known, from some of a pupil's tries or from a whole class's.
import { codedMs } from '../../../src/engine/codes/record-bits';
import { factId, standardFact, type Fact } from '../../../src/engine/questions/facts';
import { emptyTally, fluencyOf, type FactCount, type Fluency, type Tally } from '../../../src/engine/questions/tally';
import { factsToPractise } from '../../../src/engine/reports/analysis';
import { cached } from '../markbook/cached';
import { outcomesOf } from './outcomes';
import { PERIOD_DAYS } from './periods';
import { limitMsOf, type SlowAfter } from './slow';
import { answersOf, type Try } from './tries';

/** The answers to one fact. */
export interface TimedCount extends FactCount {
  /** The right answers that have a time, and a limit to judge it by. */
  timed: number;
  /** The day of the try that asked it. */
  readonly day: number;
}

/** The answers that count for each fact, by `factId`. */
export type FactCounts = ReadonlyMap<string, TimedCount>;

/** How well a fact is known. `right` is for answers without a time or with Slow turned off, which can be called neither slow nor fluent. */
export type FactState = Fluency | 'right';

function add(factCounts: Map<string, TimedCount>, id: string, more: TimedCount): void {
  const count = factCounts.get(id);
  if (!count) return void factCounts.set(id, { ...more });
  for (const key of ['answered', 'correct', 'slow', 'ms', 'timed'] as const) count[key] += more[key];
}

function countAnswers(tried: Try, slowAfter: SlowAfter): FactCounts {
  const counts = new Map<string, TimedCount>();
  for (const { question, correct, ms } of answersOf(tried)) {
    if (!question) continue;
    const fact = standardFact(question.fact);
    // Times are rounded as in a result code, so that a code and its file give the same report.
    const time = codedMs(ms ?? 0);
    const limit = limitMsOf(tried, fact, slowAfter);
    const [timed, slow] = [limit !== null, time > (limit ?? Infinity)].map(is => Number(correct && is));
    add(counts, factId(fact), { fact, answered: 1, correct: Number(correct), ms: time, timed, slow, day: tried.day });
  }
  return counts;
}

const counters = new Map<SlowAfter, (tried: Try) => FactCounts>();

/** The answers to each fact in one try. Each of the teacher's limits has a cache of its own. */
export function countsOf(tried: Try, slowAfter: SlowAfter = null): FactCounts {
  const counter = counters.get(slowAfter) ?? cached((each: Try) => countAnswers(each, slowAfter));
  counters.set(slowAfter, counter);
  return counter(tried);
}

/** Each fact as it went in the first of some tries that asked it. */
export function firstAsked(tries: readonly Try[], slowAfter: SlowAfter = null): FactCounts {
  const factCounts = new Map<string, TimedCount>();
  for (const tried of tries)
    for (const [id, count] of countsOf(tried, slowAfter)) if (!factCounts.has(id)) factCounts.set(id, count);
  return factCounts;
}

/** Each fact as it went in the last of some tries that asked it. */
export function lastAsked(tries: readonly Try[], slowAfter: SlowAfter = null): FactCounts {
  return firstAsked([...tries].reverse(), slowAfter);
}

/**
 * A pupil's facts, each as it went when last asked. One that was right drops out after four weeks of play.
 * One that was missed stays until they get it right.
 */
export function currentCounts(tries: readonly Try[], slowAfter: SlowAfter): FactCounts {
  const lastDay = tries.filter(({ answered }) => answered > 0).at(-1)?.day ?? 0;
  const factCounts = new Map<string, TimedCount>();
  const askedSince = new Set<string>();
  for (const tried of [...tries].reverse()) {
    const isCurrent = lastDay - tried.day < PERIOD_DAYS;
    const outcomes = outcomesOf(tried).filter(({ id }) => !askedSince.has(id));
    for (const { id, correct } of outcomes) {
      askedSince.add(id);
      const count = (isCurrent || !correct) && countsOf(tried, slowAfter).get(id);
      if (count && (isCurrent || stateOf(count) === 'missed')) factCounts.set(id, count);
    }
  }
  return factCounts;
}

/** Several pupils' counts, added up. */
export function addedUp(allCounts: readonly FactCounts[]): FactCounts {
  const total = new Map<string, TimedCount>();
  for (const factCounts of allCounts) for (const [id, count] of factCounts) add(total, id, count);
  return total;
}

/** How well a fact is known, by the rule of `<session-analysis>`. */
export function stateOf(count: TimedCount | undefined): FactState {
  const fluency = fluencyOf(count);
  if (!count || fluency === 'missed') return fluency;
  return count.timed > 0 ? fluencyOf({ ...count, answered: count.timed, correct: count.timed }) : 'right';
}

/** Counts as the engine's functions take it. */
export function asTally(factCounts: FactCounts): Tally {
  return { ...emptyTally(), facts: new Map(factCounts) };
}

/** Every missed or slow fact of one pupil, the weakest first. Misses of more than four weeks before the latest follow the newer ones. */
export function weakFactsOf(factCounts: FactCounts): Fact[] {
  const weak = factsToPractise(asTally(factCounts), Infinity) as TimedCount[];
  const lastDay = Math.max(...weak.map(({ day }) => day));
  const rank = (count: TimedCount): number =>
    stateOf(count) === 'missed' ? Number(lastDay - count.day >= PERIOD_DAYS) : 2;
  return weak.sort((a, b) => rank(a) - rank(b)).map(({ fact }) => fact);
}
