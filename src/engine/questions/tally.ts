import { factId, type Fact } from './facts';

/** A count of answers. */
export interface Score {
  readonly answered: number;
  readonly correct: number;
}

/** How well a fact is known. */
export type Fluency = 'fluent' | 'slow' | 'missed' | 'unasked';

/** All answers to one fact. */
export interface FactCount {
  readonly fact: Fact;
  answered: number;
  correct: number;
  /** Right answers that took longer than the player's limit for this fact. */
  slow: number;
  /** Right answers that were chosen from four, if there were any. */
  chosen?: number;
  /** Total time of all answers. */
  ms: number;
}

/** Running totals for the records of one game. It grows in place, so a live view pays only for new answers. */
export interface Tally {
  /** The answers to each fact, by `factId`. */
  readonly facts: Map<string, FactCount>;
  /** The Puzzle Numbers that were made, in order of play. */
  readonly made: number[];
  /** The Puzzle Numbers that were missed, in order of play. */
  readonly missed: number[];
  /** The time of the first n answers, at index n. */
  readonly times: number[];
}

/** A fact is missed when less than this share of its answers is right. */
export const KNOWN_SHARE = 0.8;

/** A tally with no answers. */
export function emptyTally(): Tally {
  return { facts: new Map(), made: [], missed: [], times: [0] };
}

/** Adds one answer to a tally. A right one is slow when it took longer than `limitMs`. */
export function countAnswer(
  tally: Tally,
  fact: Fact,
  correct: boolean,
  ms: number,
  limitMs: number,
  isChosen?: boolean,
): void {
  const { facts, made, missed, times } = tally;
  const id = factId(fact);
  const count = facts.get(id) ?? { fact, answered: 0, correct: 0, slow: 0, ms: 0 };
  facts.set(id, count);
  count.answered++;
  count.correct += Number(correct);
  count.slow += Number(correct && ms > limitMs);
  if (correct && isChosen) count.chosen = (count.chosen ?? 0) + 1;
  count.ms += ms;
  times.push(times[times.length - 1] + ms);
  if (fact.operator === 'bond') (correct ? made : missed).push(fact.operands[0]);
}

/** Adds up counts of answers. */
export function totalScore(scores: Iterable<Score>): Score {
  const total = { answered: 0, correct: 0 };
  for (const { answered, correct } of scores) {
    total.answered += answered;
    total.correct += correct;
  }
  return total;
}

/** Missed when under 80% of the answers are right; slow when over half of the right ones were slow. */
export function fluencyOf(count: FactCount | undefined): Fluency {
  if (!count) return 'unasked';
  if (count.correct / count.answered < KNOWN_SHARE) return 'missed';
  return count.slow * 2 > count.correct ? 'slow' : 'fluent';
}

/** A count's right answers as evidence. A chosen one may be a guess, and is worth half a typed one. */
function evidenceIn({ correct, chosen = 0 }: FactCount): number {
  return correct - chosen / 2;
}

/** Like {@link fluencyOf}, but only `right` where there is less than `enough` evidence to say fluent. */
export function stateOfCount(count: FactCount | undefined, enough: number = 1): Fluency | 'right' {
  const fluency = fluencyOf(count);
  return fluency === 'fluent' && evidenceIn(count as FactCount) < enough ? 'right' : fluency;
}
