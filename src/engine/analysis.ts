import { bondFact, factId, problemFact, type Fact } from './facts';
import { range } from './numbers';
import type { Attempt, BondSession, RaceSession, Score, Session, SumAttempt } from './session';

/** How well a fact is known. */
export type Fluency = 'fluent' | 'slow' | 'missed' | 'unasked';

/** All answers to one fact. */
export interface FactCount {
  readonly fact: Fact;
  answered: number;
  correct: number;
  /** Right answers that took longer than {@link slowMs}. */
  slow: number;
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

/** A stretch of answers in a row, counted from 1, and their mean time. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly ms: number;
}

/** A fact is missed when less than this share of its answers is right. */
export const KNOWN_SHARE = 0.8;

/** The longest that a fluent answer takes. A Puzzle Number needs two picks, so it gets twice as long. */
export function slowMs({ operator }: Pick<Fact, 'operator'>): number {
  return operator === 'bond' ? 6000 : 3000;
}

/** The fact that an answer tested. In `<math-game>` that is the Puzzle Number, not the two picks. */
export function factOf(game: (BondSession | RaceSession)['game'], attempt: SumAttempt): Fact {
  return game === 'math-game' ? bondFact(attempt.expected) : problemFact(attempt);
}

/** A tally with no answers. */
export function emptyTally(): Tally {
  return { facts: new Map(), made: [], missed: [], times: [0] };
}

function countFact({ facts }: Tally, fact: Fact, { correct, ms }: Attempt): void {
  const id = factId(fact);
  const count = facts.get(id) ?? { fact, answered: 0, correct: 0, slow: 0, ms: 0 };
  facts.set(id, count);
  count.answered++;
  count.correct += Number(correct);
  count.slow += Number(correct && ms > slowMs(fact));
  count.ms += ms;
}

/** Adds a record's attempts to a tally, from index `from` on, and gives the same tally back. */
export function addAttempts(tally: Tally, session: Session, from: number = 0): Tally {
  if (session.game === 'mystery-number') return tally;
  for (const attempt of session.attempts.slice(from)) {
    countFact(tally, factOf(session.game, attempt), attempt);
    tally.times.push(tally.times[tally.times.length - 1] + attempt.ms);
    if (session.game === 'math-game') (attempt.correct ? tally.made : tally.missed).push(attempt.expected);
  }
  return tally;
}

/** The totals of several records. */
export function tallyOf(sessions: readonly Session[]): Tally {
  return sessions.reduce((tally, session) => addAttempts(tally, session), emptyTally());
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

/** The answers to Puzzle Numbers from 10 up (`high`) and below 10 (`low`). */
export function bondScores({ facts }: Tally): { high: Score; low: Score } {
  const counts = [...facts.values()].filter(({ fact }) => fact.operator === 'bond');
  const side = (high: boolean): Score => totalScore(counts.filter(({ fact }) => fact.operands[0] >= 10 === high));
  return { high: side(true), low: side(false) };
}

/** Missed when under 80% of the answers are right; slow when over half of the right ones were slow. */
export function fluencyOf(count: FactCount | undefined): Fluency {
  if (!count) return 'unasked';
  if (count.correct / count.answered < KNOWN_SHARE) return 'missed';
  return count.slow * 2 > count.correct ? 'slow' : 'fluent';
}

/** The facts that most need practice: missed ones first, by number of misses, then the slowest. */
export function factsToPractise({ facts }: Tally, most: number = 5): FactCount[] {
  const misses = (count: FactCount): number => (fluencyOf(count) === 'missed' ? count.answered - count.correct : 0);
  return [...facts.values()]
    .filter(count => fluencyOf(count) !== 'fluent')
    .sort((a, b) => misses(b) - misses(a) || b.ms / b.answered - a.ms / a.answered)
    .slice(0, most);
}

/** The pace through play, in at most `most` stretches of about equal length. */
export function paceOf({ times }: Tally, most: number = 12): Stretch[] {
  const answers = times.length - 1;
  const count = Math.min(most, answers);
  return range(1, count).map(place => {
    const [before, to] = [place - 1, place].map(edge => Math.round((edge * answers) / count));
    return { from: before + 1, to, ms: (times[to] - times[before]) / (to - before) };
  });
}

/** Items grouped by a key, in order of first appearance. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** What two spellings of one player's name have in common: case, spacing and accents' encoding aside. */
export function playerKey(player: string | null | undefined): string {
  return (player ?? '').normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}
