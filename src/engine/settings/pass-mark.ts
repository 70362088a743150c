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
