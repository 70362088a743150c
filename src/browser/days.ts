// Dates as the device counts them. A day is a whole number, counted from 1 January 1970.

/** The length of a day. */
export const DAY_MS = 864e5;

/** The local day of a time in milliseconds. */
export function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);
}

/** The Monday on or before a day. Day 0 was a Thursday. */
export function mondayOf(day: number): number {
  return Math.floor((day + 3) / 7) * 7 - 3;
}

/** A day as `2026-03-02`. */
export function isoDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().split('T')[0];
}

/** A date and a time of day in a language. */
export function writeTime(lang: string, time: number | string): string {
  return new Date(time).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
}
