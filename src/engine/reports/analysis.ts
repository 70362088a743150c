import { range } from '../core/numbers';
import type { Facts } from '../definition/game-parts';
import { factsAskedBy, type GameWithFacts } from '../games/facts';
import type { Session } from '../games/names';
import { standardFact, type Fact } from '../questions/facts';
import { slowMs, type SlowRule } from '../questions/slow';
import { countAnswer, emptyTally, fluencyOf, type FactCount, type Tally } from '../questions/tally';
import { isWorded } from '../questions/worded';
import { isChosen } from '../record/chosen';
import type { SumAttempt } from '../record/sum-attempt';

/** How many facts or topics are named as the next to practise. */
export const NEXT_TO_PRACTISE = 5;

/** A stretch of answers in a row, counted from 1, and their mean time. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly ms: number;
}

/** The fact that an answer tested. In `<math-game>` that is the Puzzle Number, not the two picks. */
export function factOf(game: GameWithFacts, attempt: SumAttempt): Fact {
  return standardFact((factsAskedBy(game) as Facts<Session>).questionOf(attempt).fact);
}

/** What makes an answer of a record slow: its own settings, unless `slowAfter` is given. */
export function slowRuleOf({ settings }: Session, slowAfter?: SlowRule['slowAfter'] | null): SlowRule {
  return { ...(settings as SlowRule), ...(slowAfter && { slowAfter }) };
}

/** Adds a record's attempts to a tally, from index `from` on, and gives the same tally back. */
export function addAttempts(tally: Tally, session: Session, rule: SlowRule, from: number = 0): Tally {
  const factsAsked = factsAskedBy(session.game);
  if (!factsAsked) return tally;
  for (const attempt of session.attempts.slice(from)) {
    const fact = standardFact(factsAsked.questionOf(attempt).fact);
    countAnswer(tally, fact, attempt.correct, attempt.ms, slowMs(fact, rule), isChosen(session));
  }
  return tally;
}

/** The totals of several records. `slowAfter` takes the place of each record's own setting. */
export function tallyOf(sessions: readonly Session[], slowAfter?: SlowRule['slowAfter'] | null): Tally {
  return sessions.reduce((tally, session) => addAttempts(tally, session, slowRuleOf(session, slowAfter)), emptyTally());
}

/**
 * The counts that are missed or slow: missed ones first, by number of misses, then the slowest. A worded question is left
 * out, since only its own page can ask it.
 */
export function weakestFirst<Count extends FactCount>(counts: Iterable<Count>): Count[] {
  const misses = (count: FactCount): number => (fluencyOf(count) === 'missed' ? count.answered - count.correct : 0);
  return [...counts]
    .filter(count => fluencyOf(count) !== 'fluent' && !isWorded(count.fact))
    .sort((a, b) => misses(b) - misses(a) || b.ms / b.answered - a.ms / a.answered);
}

/** The facts that most need practice: missed ones first, by number of misses, then the slowest. None is in words. */
export function factsToPractise({ facts }: Tally, most: number = NEXT_TO_PRACTISE): FactCount[] {
  return weakestFirst(facts.values()).slice(0, most);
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
