import { PASS_MARK } from '../../engine/settings/pass-mark';
import { readSetting } from '../../engine/settings/read-settings';

/** The mark that completes the activity: null when there is none, NaN when it cannot be read. */
export type PassMark = number | null;

/** Reads the script's `data-pass-mark`, or a game's `pass-mark`. */
export function readPassMark(typed: unknown): PassMark {
  const mark = readSetting(PASS_MARK, typed);
  return mark === undefined ? NaN : mark;
}
