import type { CellObject } from '@e965/xlsx';
import { loadLibrary } from '../../shared/load-library';

/** A cell's value, not its look: a mark keeps its decimals, and a date is `2026-12-25T11:32:00` in any language. */
function textOf(cell?: CellObject): string {
  if (cell?.v === undefined || cell.t === 'e') return '';
  if (!(cell.v instanceof Date)) return String(cell.v);
  const second = Math.round(cell.v.getTime() / 1000);
  return new Date(second * 1000).toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? '';
}

/** The rows of each sheet of an XLSX, XLS or ODS file. It throws when the file is damaged. */
export async function sheetsIn(bytes: Uint8Array): Promise<string[][][]> {
  const { readWorkbook } = await loadLibrary('office');
  const skipped = { cellFormula: false, cellHTML: false, cellText: false };
  const { SheetNames, Sheets } = readWorkbook(bytes, { ...skipped, dense: true, cellDates: true, UTC: true });
  return SheetNames.map(name => {
    const rows: (CellObject[] | undefined)[] = Sheets[name]['!data'] ?? [];
    return Array.from(rows, (cells = []) => Array.from(cells, textOf));
  });
}
