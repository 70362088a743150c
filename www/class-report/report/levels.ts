// The share of right answers in some tries, and week by week.
import { codedMs } from '../../../src/engine/codes/record-bits';
import { groupBy } from '../../../src/engine/core/group-by';
import { totalScore, type Score } from '../../../src/engine/questions/tally';
import { mondayOf } from '../../../src/browser/days';
import { middleOf } from './periods';
import { answersOf, type Try } from './tries';

/** The answers of some tries. Where Moodle gave only marks, `share` is their mean. */
export interface Level extends Score {
  readonly share: number;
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

/** The mean mark of some tries, or null for none. */
export function meanMarkOf(tries: readonly Try[]): number | null {
  return meanOf(tries.flatMap(({ mark }) => mark ?? []));
}

/** How some tries went, or null for none. */
export function levelOf(tries: readonly Try[]): Level | null {
  const score = totalScore(tries);
  const share = score.answered > 0 ? score.correct / score.answered : meanMarkOf(tries);
  return share === null ? null : { ...score, share };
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
  const middle = middleOf(times.sort((a, b) => a - b));
  return middle === undefined ? null : middle / 1000;
}
