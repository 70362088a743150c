import type { Fact } from '../../../src/engine/questions/facts';
import { totalScore, type Score } from '../../../src/engine/questions/tally';
import { currentCounts, weakFactsOf, type FactCounts } from './fact-counts';
import { byName, type Person } from './people';
import { inKnownOrder, progressOf, type Progress } from './progress';
import type { SlowAfter } from './slow';
import { isDrill, segmentsOf, type Try } from './tries';

/** How many of a pupil's weak facts are named as the next to practise. */
export const NEXT_FACTS = 5;

/** All that one pupil handed in. The score counts every game that has a mark. */
export interface Pupil extends Person, Score, Progress {
  /** Oldest first, drills too. */
  readonly tries: readonly Try[];
  /** Those that have a mark. */
  readonly marked: readonly Try[];
  readonly games: number;
  readonly drills: number;
  /** The teacher's limit for this pupil, or else for the class. */
  readonly slowAfter: SlowAfter;
  /** How each fact went the last time that it was asked, if that was lately or it was missed. */
  readonly factCounts: FactCounts;
  /** Every fact that is missed or slow now, the weakest first. */
  readonly weakFacts: readonly Fact[];
}

/** Adds up one pupil's tries, which are given oldest first. Drills are counted and never graded. */
export function pupilOf({ key, name }: Person, tries: readonly Try[], slowAfter: SlowAfter = null): Pupil {
  const games = tries.filter(tried => !isDrill(tried));
  const marked = games.filter(({ mark }) => mark !== null);
  const parts = marked.flatMap(segmentsOf);
  // Undated tries go first, so that they cannot cancel a miss in a dated one.
  const dated = new Set(inKnownOrder(parts));
  const factCounts = currentCounts([...parts.filter(tried => !dated.has(tried)), ...dated], slowAfter);
  return {
    key,
    name,
    tries,
    marked,
    games: games.length,
    drills: tries.length - games.length,
    ...totalScore(marked),
    ...progressOf(parts, factCounts),
    slowAfter,
    factCounts,
    weakFacts: weakFactsOf(factCounts),
  };
}

/** Orders pupils: those who need help first, then from the lowest share of recent right answers, then by name. */
export function byNeed(a: Pupil, b: Pupil): number {
  return Number(!a.help) - Number(!b.help) || (a.recent?.share ?? 2) - (b.recent?.share ?? 2) || byName(a, b);
}
