import { readSetting } from './read-settings';
import { normalise, type Setting } from './readers';

/** The mark that passes, as people type it: `70`, `70 %`, `66,5`. */
export const PASS_MARK: Setting<number | null> = {
  accepts: { kind: 'integer', min: 0, max: 100 },
  fallback: null,
  read(text) {
    const mark = Number(/^\+?(\d+(\.\d\d?|\.0*)?) ?[%٪]?$/.exec(normalise(text).replace(',', '.'))?.[1]);
    return mark <= 100 ? mark : undefined;
  },
};

/** The mark that passes: null when there is none, NaN when it cannot be read. */
export type PassMark = number | null;

/** Reads a game's `pass-mark`, or the SCORM bridge's `data-pass-mark`. */
export function readPassMark(typed: unknown): PassMark {
  const mark = readSetting(PASS_MARK, typed);
  return mark === undefined ? NaN : mark;
}
