// Which of a pupil's tries count as recent, earlier or first. Each function takes their marked tries, oldest first.
import type { Try } from './tries';

/** The length of the periods that are compared, in days. */
export const PERIOD_DAYS = 28;

/** For how many days of play a piece of work still says how a pupil is doing. */
export const CURRENT_DAYS = 14;

/** Fewer answers than this say nothing about a pupil. */
export const MIN_ANSWERS = 5;

/** How many recent answers are enough: from the last day of play, and with earlier days' games. */
export const RECENT = { sameDay: 20, earlierDays: 10 };

/** The item in the middle of a sorted list, or just after the middle. */
export function middleOf<T>(sorted: readonly T[]): T | undefined {
  return sorted[sorted.length >> 1];
}

/** The tries whose answers count as recent. A short quiz that was played to its end stands by itself. */
export function recentTries(tries: readonly Try[]): Try[] {
  let [from, answered, hasWholeGame] = [tries.length, 0, false];
  while (from > 0) {
    const next = tries[from - 1];
    const isSameDay = next.day === tries[tries.length - 1].day;
    if (answered >= (isSameDay ? RECENT.sameDay : hasWholeGame ? MIN_ANSWERS : RECENT.earlierDays)) break;
    // A mark without answers stands for a whole game.
    answered += next.answered || RECENT.sameDay;
    hasWholeGame ||= !next.isCutShort && next.answered >= MIN_ANSWERS;
    from--;
  }
  return tries.slice(from);
}

/** The tries of the last so many days of play. */
export function lastDaysOf(tries: readonly Try[], days: number): Try[] {
  return tries.filter(({ day }) => tries[tries.length - 1].day - day < days);
}

/** The tries of the first and of the last four weeks of play. Where those would overlap, each gets half of the time. */
export function thenAndNow(tries: readonly Try[]): [then: Try[], now: Try[]] {
  const answered = tries.filter(tried => tried.answered > 0);
  const isEarly = ({ at }: Try): boolean => at < (answered[0].at + answered[answered.length - 1].at) / 2;
  return [
    answered.filter(tried => isEarly(tried) && tried.day - answered[0].day < PERIOD_DAYS),
    lastDaysOf(answered, PERIOD_DAYS).filter(tried => !isEarly(tried)),
  ];
}
