// Days as the report writes them.
import { DAY_MS, dayOf, isoDay } from '../../../src/browser/days';

// The month is a word, so that no reader takes the day for it.
const LONG = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const SHORT = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** A day as "2 Mar 2026". */
export function writeDay(day: number): string {
  return LONG.format(day * DAY_MS);
}

/** A local time as "2 Mar 2026, 09:15". */
export function writeTime(time: number): string {
  return `${writeDay(dayOf(time))}, ${new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
}

/** A day as "2 Mar". */
export function writeShortDay(day: number): string {
  return SHORT.format(day * DAY_MS);
}

/** A run of days as "2 Mar to 9 Mar 2026", or one day. */
export function writeDays(first: number, last: number): string {
  if (first === last) return writeDay(last);
  const sameYear = isoDay(first).slice(0, 4) === isoDay(last).slice(0, 4);
  return `${(sameYear ? writeShortDay : writeDay)(first)} to ${writeDay(last)}`;
}
