// How a pupil is doing lately, and which way that is going. Each function takes their marked tries, oldest first.
import { codedMs } from '../../../src/engine/codes/record-bits';
import { groupBy } from '../../../src/engine/core/group-by';
import { totalScore, type Score } from '../../../src/engine/questions/tally';
import { mondayOf } from '../../shared/days';
import { lastDaysOf, PERIOD_DAYS, recentTries } from './periods';
import { answersOf, type Try } from './tries';

/** A pupil needs help when less than this share of their recent answers is right. Adaptive play aims just above it. */
export const HELP_ACCURACY = 0.7;

/** A pupil also needs help when their recent games that were played to the end have marks that average less than this. */
export const HELP_MARK = 0.5;

/** The change in the share of right answers that counts as rising or falling. */
export const TREND_STEP = 0.1;

/** Keeps a figure that is exactly on a limit from counting as less through rounding. */
const MARGIN = 1e-9;

/** The answers of some tries. Where Moodle gave only marks, `share` is their mean. */
export interface Level extends Score {
  readonly share: number;
}

/** A pupil's recent play against the four weeks of play before it. */
export interface Progress {
  readonly recent: Level | null;
  readonly before: Level | null;
  readonly trend: 'rising' | 'falling' | 'steady' | null;
  /** Which half of the rule says that the pupil needs help. */
  readonly help: 'accuracy' | 'mark' | null;
  /** The mean mark of the recent games that were played to the end. */
  readonly recentMark: number | null;
}

/** One week's play. */
export interface Week extends Level {
  readonly monday: number;
  readonly tries: readonly Try[];
}

/** The mean of some numbers, or null for none. */
export function meanOf(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

const marksOf = (tries: readonly Try[]): number[] => tries.flatMap(({ mark }) => mark ?? []);

/** How some tries went, or null for none. */
export function levelOf(tries: readonly Try[]): Level | null {
  const score = totalScore(tries);
  const share = score.answered > 0 ? score.correct / score.answered : meanOf(marksOf(tries));
  return share === null ? null : { ...score, share };
}

/** Whether a try's mark says something of the pupil. That of a game left halfway says only how far they got. */
function markCounts({ head, answered }: Try): boolean {
  return head ? head.outcome !== 'playing' && head.outcome !== 'ended' : answered === 0;
}

function trendOf(before: Level, recent: Level): Progress['trend'] {
  const change = recent.share - before.share;
  if (Math.abs(change) < TREND_STEP - MARGIN) return 'steady';
  return change > 0 ? 'rising' : 'falling';
}

/** How a pupil is doing lately. */
export function progressOf(tries: readonly Try[]): Progress {
  const latest = recentTries(tries);
  const earlier = tries.slice(0, tries.length - latest.length);
  const recent = levelOf(latest);
  const before = levelOf(lastDaysOf(earlier, PERIOD_DAYS));
  const recentMark = meanOf(marksOf(latest.filter(markCounts)));
  const isInaccurate = recent !== null && recent.answered > 0 && recent.share < HELP_ACCURACY;
  const hasLowMarks = recentMark !== null && recentMark < HELP_MARK - MARGIN;
  const help = isInaccurate ? 'accuracy' : hasLowMarks ? 'mark' : null;
  return { recent, before, trend: recent && before && trendOf(before, recent), help, recentMark };
}

/** Each week, from Monday, in which a pupil played. */
export function weeksOf(tries: readonly Try[]): Week[] {
  return [...groupBy(tries, ({ day }) => mondayOf(day))].map(([monday, own]) => ({
    ...(levelOf(own) as Level),
    monday,
    tries: own,
  }));
}

/** The middle time of a week's right answers, in seconds. Null when none has a time. */
export function secondsOf({ tries }: Week): number | null {
  const times = tries.flatMap(answersOf).flatMap(({ correct, ms }) => (correct && ms !== null ? codedMs(ms) : []));
  times.sort((a, b) => a - b);
  return times.length > 0 ? times[times.length >> 1] / 1000 : null;
}
