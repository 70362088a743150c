// Days as the report writes them.
import { DAY_MS, isoDay } from '../../../src/browser/days';
import { teacherLanguage } from '../../../src/locales/teacher/language';

const IS_ENGLISH = teacherLanguage() === 'en';
const LOCALE = IS_ENGLISH ? 'en-GB' : teacherLanguage();

// The month is a word, so that no reader takes the day for it.
const DAY = { day: 'numeric', month: 'short' } as const;
const LONG = new Intl.DateTimeFormat(LOCALE, { ...DAY, year: 'numeric', timeZone: 'UTC' });
const SHORT = new Intl.DateTimeFormat(LOCALE, { ...DAY, timeZone: 'UTC' });

/** A day as "2 Mar 2026". */
export function writeDay(day: number): string {
  return LONG.format(day * DAY_MS);
}

/** A local time as "2 Mar 2026, 09:15". */
export function writeTime(time: number): string {
  return new Date(time).toLocaleString(LOCALE, { ...DAY, year: 'numeric', hour: '2-digit', minute: '2-digit' });
}

/** A day as "2 Mar". */
export function writeShortDay(day: number): string {
  return SHORT.format(day * DAY_MS);
}

/** A run of days as "2 Mar to 9 Mar 2026", or one day. */
export function writeDays(first: number, last: number): string {
  if (first === last) return writeDay(last);
  if (!IS_ENGLISH) return LONG.formatRange(first * DAY_MS, last * DAY_MS);
  const sameYear = isoDay(first).slice(0, 4) === isoDay(last).slice(0, 4);
  return `${(sameYear ? writeShortDay : writeDay)(first)} to ${writeDay(last)}`;
}
