import { fail, ok, type Result } from '../../engine/core/result';
import { isFields } from '../../engine/core/shape';
import { readSheets, type Sheet } from '../../engine/games/worksheet';
import { SHEET_SETTINGS } from '../../engine/games/worksheet-settings';

/** One entry of the `sheets` of `<math-worksheet>`. A setting that it leaves out is the element's own. */
export type SheetSettings = {
  readonly [Key in keyof typeof SHEET_SETTINGS]?: string | number | readonly (string | number)[] | null | undefined;
};

/** Every sheet that an element prints, or the first setting that is bad. */
export function sheetsOf(element: SheetSettings & { readonly sheets?: unknown }, spareSeed: string): Result<Sheet[]> {
  const entries = element.sheets ?? [{}];
  if (!Array.isArray(entries) || !entries.every(isFields)) return fail({ code: 'field', field: 'sheets' });
  const keys = Object.keys(SHEET_SETTINGS) as (keyof SheetSettings)[];
  const sheets: Sheet[] = [];
  for (const entry of entries) {
    const read = readSheets(Object.fromEntries(keys.map(key => [key, entry[key] ?? element[key]])), spareSeed);
    if (!read.ok) return read;
    sheets.push(...read.value);
  }
  return ok(sheets);
}
