import type { CellObject } from '@e965/xlsx';
import { loadLibrary } from '../../shared/load-library';

/** A cell's value, not its look: a mark keeps its decimals, and a date is `2026-12-25T11:32:00` in any language. */
function textOf(cell?: CellObject): string {
  if (cell?.v === undefined || cell.t === 'e') return '';
  if (!(cell.v instanceof Date)) return String(cell.v);
  const second = Math.round(cell.v.getTime() / 1000);
  return new Date(second * 1000).toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? '';
}

/** The rows of each sheet of an XLS file, or of the unpacked files of an XLSX or ODS file. It throws when that is damaged. */
export async function sheetsIn(file: Uint8Array | Record<string, Uint8Array>): Promise<string[][][]> {
  const { readWorkbook, zipSync } = await loadLibrary('office');
  // The reader takes only a zip. One without compression cannot unpack to more than the limits allowed.
  const bytes = file instanceof Uint8Array ? file : zipSync(file, { level: 0 });
  const skipped = { cellFormula: false, cellHTML: false, cellText: false };
  const { SheetNames, Sheets } = readWorkbook(bytes, { ...skipped, dense: true, cellDates: true, UTC: true });
  return SheetNames.map(name => {
    const rows: (CellObject[] | undefined)[] = Sheets[name]['!data'] ?? [];
    return Array.from(rows, (cells = []) => Array.from(cells, textOf));
  });
}
