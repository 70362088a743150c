// Moodle writes a date in the teacher's language, to the minute: "Friday, 25 December 2026, 11:32 AM".
import { plainText } from '../../../src/engine/core/plain-text';
import { monthFinderFor, type MonthFinder } from './moodle-months';

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const MINUTE_MS = 60_000;

/** The year, month and day. A date such as 01/02/2026 could be either way round, and gives nothing. */
function dayIn(text: string, monthIn: MonthFinder): number[] | null {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find(number => number > 1900 && number < 2200);
  const [a, b, ...more] = numbers.filter(number => number !== year);
  if (!year || a === undefined || more.length > 0) return null;
  if (b === undefined) return [year, monthIn(text) ?? NaN, a];
  if (numbers[0] === year || b > 12 || a === b) return [year, a, b];
  return a > 12 || /\d\.\s?\d|tháng/i.test(text) ? [year, b, a] : null;
}

/** A date of Moodle's as `2026-12-25T11:32`, or null. It also takes the forms that a spreadsheet gives it when it is saved again. */
export function readMoodleDate(cell: string, monthIn: MonthFinder = monthFinderFor([cell])): string | null {
  const text = plainText(cell);
  const toMinute = (ms: number): string => new Date(ms).toISOString().slice(0, 16);
  if (/^\d{5}([.,]\d+)?$/.test(text))
    return toMinute(EXCEL_EPOCH + Math.round(Number(text.replace(',', '.')) * 1440) * MINUTE_MS);
  const [time, hours, minutes] =
    /(\d{1,2})(?::|h ?|時 ?|时 ?)(\d\d)(?::\d\d(?:\.\d+)?)?/.exec(text) ?? /(\d{1,2})\.(\d\d)$/.exec(text) ?? [];
  const date = time && dayIn(text.replace(time, ' '), monthIn);
  if (!date) return null;
  const [year, month, day] = date;
  const isAfternoon = /(\b|\d)p\.? ?m\b|下午|午後|오후|\sم$/i.test(text);
  const isMorning = /(\b|\d)a\.? ?m\b|上午|午前|오전|\sص$/i.test(text);
  const hour =
    isAfternoon || (isMorning && hours === '12') ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours);
  return month <= 12 && day <= 31 && hour < 24 ? toMinute(Date.UTC(year, month - 1, day, hour, Number(minutes))) : null;
}
