import { totalScore, type Score } from '../../../src/engine/questions/tally';
import { NEXT_TO_PRACTISE } from '../../../src/engine/reports/analysis';
import { wholeTopicOf } from '../../../src/engine/reports/skills';
import { MAX_PRACTICE_TOPICS } from '../../../src/locales/teacher/practice-activity';
import { currentCounts, weaknessesOf, type FactCounts, type TimedCount } from './fact-counts';
import { withListsByTopic } from './topics';
import { byName, type Person } from './people';
import { inKnownOrder, progressOf, type Progress } from './progress';
import type { SlowAfter } from './slow';
import { isDrill, segmentsOf, type Try } from './tries';

/** All that one pupil handed in. The score counts every game that has a mark. */
export interface Pupil extends Person, Score, Progress {
  /** Oldest first, drills too. */
  readonly tries: readonly Try[];
  /** Those that have a mark. */
  readonly marked: readonly Try[];
  /** The same, as their answers are counted: long Moodle rows are split, and lists know the pupil's topics. */
  readonly parts: readonly Try[];
  readonly games: number;
  readonly drills: number;
  /** The teacher's limit for this pupil, or else for the class. */
  readonly slowAfter: SlowAfter;
  /** How each fact or whole topic went the last time that it was asked, if that was lately or it was missed. */
  readonly factCounts: FactCounts;
  /** Those of them that are missed or slow, the weakest first. */
  readonly weaknesses: readonly TimedCount[];
}

/** Adds up one pupil's tries, which are given oldest first. Drills are counted and never graded. */
export function pupilOf({ key, name }: Person, tries: readonly Try[], slowAfter: SlowAfter = null): Pupil {
  const games = tries.filter(tried => !isDrill(tried));
  const marked = games.filter(({ mark }) => mark !== null);
  const parts = withListsByTopic(marked.flatMap(segmentsOf));
  // Undated tries go first, so that they cannot cancel a miss in a dated one.
  const dated = new Set(inKnownOrder(parts));
  const factCounts = currentCounts([...parts.filter(tried => !dated.has(tried)), ...dated], slowAfter);
  return {
    key,
    name,
    tries,
    marked,
    parts,
    games: games.length,
    drills: tries.length - games.length,
    ...totalScore(marked),
    ...progressOf(parts, factCounts),
    slowAfter,
    factCounts,
    weaknesses: weaknessesOf(factCounts),
  };
}

/** The skills that are named as a pupil's next to practise. Their topics are those of their worksheet. */
export function nextOf({ weaknesses }: Pupil): TimedCount[] {
  const later = weaknesses.filter(wholeTopicOf).slice(MAX_PRACTICE_TOPICS);
  return weaknesses.filter(count => !later.includes(count)).slice(0, NEXT_TO_PRACTISE);
}

/** Orders pupils: those who need help first, then from the lowest share of recent right answers, then by name. */
export function byNeed(a: Pupil, b: Pupil): number {
  return Number(!a.help) - Number(!b.help) || (a.recent?.share ?? 2) - (b.recent?.share ?? 2) || byName(a, b);
}
