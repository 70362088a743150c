import { readTypedNumber } from '../engine/questions/typed-number';

/** The mark that completes the activity: null when there is none, NaN when it cannot be read. */
export type PassMark = number | null;

/** Reads `data-pass-mark` as people type it: `70`, `70 %`, `66,5`. */
export function readPassMark(typed: string | undefined): PassMark {
  const text = typed?.normalize('NFKC').trim();
  if (!text) return null;
  const bare = text.replace(/\s*%$/, '');
  const mark = /^\d+[.,]\d{1,2}$/.test(bare) ? Number(bare.replace(',', '.')) : (readTypedNumber(bare) ?? NaN);
  return mark >= 0 && mark <= 100 ? mark : NaN;
}
