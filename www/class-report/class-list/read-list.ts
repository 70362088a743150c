import { msg } from '@lit/localize';
import { plural } from '../../../src/locales/teacher/language';
import { majority, type NameColumns, type Row } from '../markbook/name-columns';
import { numberDuplicates } from '../markbook/names';
import { DATE, filledCells, isNotAName, nameInRow } from './cells';
import { guessColumns } from './guess-columns';
import { headingRowIndex, pupilsAmongLines, pupilsAmongRows } from './guess-rows';
import { listRows } from './list-rows';

/** The most rows that a class list may have. */
export const MAX_ROWS = 1000;

/** Enough for 300 pupils' addresses on one line. */
const MAX_LINE_LENGTH = 30_000;

/** The error message for a list that is over either limit. */
export const TOO_LONG = plural(
  msg(
    'That is too long for a class list: the limit is {rows, plural, one {# row} other {# rows}}, and {characters, plural, one {# character} other {# characters}} in a row.',
  ),
  { rows: MAX_ROWS, characters: MAX_LINE_LENGTH },
);

/** One row of a list as it was given. */
export interface ListRow {
  readonly cells: Row;
  readonly isPupil: boolean;
  /** Whether it is a name that was on the class list already, and so stays as it is. */
  readonly isListed: boolean;
}

/** A list as it was given, and how it is read. The teacher can change `columns`, and each row's `isPupil`. */
export interface ListReading {
  readonly rows: readonly ListRow[];
  readonly headings: Row;
  readonly columns: NameColumns;
}

function guess(rows: readonly Row[]): Omit<ListReading, 'rows'> & { pupils: boolean[] } {
  const wide = rows.filter(row => filledCells(row).length > 1);
  if (wide.length === 0) {
    const columns = [Math.max(0, rows[0]?.findIndex(cell => cell.trim()) ?? 0)];
    return { headings: [], columns, pupils: pupilsAmongLines(rows.map(row => filledCells(row)[0])) };
  }
  const at = headingRowIndex(rows);
  const [headings, body] = [rows[at] ?? [], rows.slice(at + 1)];
  const likely = body.filter(row => (at >= 0 || wide.includes(row)) && !isNotAName(filledCells(row)[0]));
  const columns = guessColumns(headings, likely.length > 0 ? likely : body);
  const pupils = pupilsAmongRows(body, columns, at >= 0).map(
    (isPupil, y) => isPupil && body[y].join() !== headings.join(),
  );
  return { headings, columns, pupils: [...Array<boolean>(at + 1).fill(false), ...pupils] };
}

function readRows(given: readonly Row[], listed: ReadonlySet<string>): ListReading | string {
  const rows = given.filter(row => /[^\s,;|"–_=•*-]/.test(row.join('')));
  if (rows.length > MAX_ROWS) return TOO_LONG;
  const isListed = (row: Row): boolean => row.length === 1 && listed.has(row[0]);
  const newRows = rows.filter(row => !isListed(row));
  const { pupils, ...layout } = guess(newRows);
  return {
    ...layout,
    rows: rows.map(cells => ({ cells, isListed: isListed(cells), isPupil: pupils[newRows.indexOf(cells)] ?? true })),
  };
}

/** The first guess at a typed or pasted list, or why there is none. `listed` are the names on the class list now. */
export function readListText(text: string, listed: readonly string[] = []): ListReading | string {
  // An earlier release stored whole lines of a register as names.
  const listedNames = new Set(listed.filter(name => !DATE.test(name)));
  const lines = text.split(/[\r\n]+/).filter(line => /[^\s,;]/.test(line));
  // A row of a CSV file may have line breaks in it, so the exact count comes later.
  if (lines.length > MAX_ROWS * 2 || lines.some(line => line.length > MAX_LINE_LENGTH)) return TOO_LONG;
  return readRows(listRows(text, listedNames), listedNames);
}

/** The same for a spreadsheet's rows. A sheet of one column is read as its lines would be. */
export function readListSheet(rows: readonly Row[]): ListReading | string {
  const isTable = rows.some(row => filledCells(row).length > 1);
  return isTable ? readRows(rows, new Set()) : readListText(rows.map(row => row.join('')).join('\n'));
}

/** The name that a row gives, whether or not it counts as a pupil. It is empty when the row has none. */
export function nameOfRow({ cells, isListed }: ListRow, columns: NameColumns): string {
  return isListed ? cells[0] : nameInRow(cells, columns);
}

/** The pupils' names. The second of two with one name is numbered. */
export function namesIn({ rows, columns }: ListReading): string[] {
  return numberDuplicates(rows.flatMap(row => (row.isPupil && nameOfRow(row, columns)) || []));
}

/** Whether a reading is of a list of people, and not of a letter, a table of figures or a file of results. */
export function isListOfNames(reading: ListReading): boolean {
  const isName = (name: string): boolean =>
    /\p{L}/u.test(name) && !/[{}<>=:\\/!?。\p{Cc}]|\p{Ll}{3}\.$|\S{30}|(\S+ ){8}|(^| )(\p{Ll}+ ){3}/u.test(name);
  const names = namesIn(reading);
  return majority(names, isName) && names.length * 20 > reading.rows.length;
}
