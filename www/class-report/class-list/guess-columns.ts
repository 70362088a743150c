// Which columns of a class list hold the names.
import {
  cellsAt,
  columnsByHeading,
  headingKind,
  isEastAsian,
  majority,
  narrowDown,
  type Row,
} from '../markbook/name-columns';
import { isFullName, columnIndexes, cellKindOf } from './cells';

/** The columns that could hold names. It rules out repeated values, such as a class or a teacher, and lower-case logins. */
function nameLikeColumns(rows: readonly Row[]): number[] {
  const worded = columnIndexes(rows).filter(at => majority(rows, row => cellKindOf(row[at]) === 'words'));
  return narrowDown(
    worded,
    at => new Set(cellsAt(rows, at)).size > Math.min(4, rows.length / 3),
    at => !majority(cellsAt(rows, at), cell => /\d/.test(cell)),
    at => !majority(cellsAt(rows, at), cell => /^\p{Ll}\P{Lu}*$/u.test(cell)),
  );
}

/** Whether the first of two columns without known headings is the surname. */
function isSurnameFirst(rows: readonly Row[], left: number, right: number): boolean {
  const [lefts, rights] = [cellsAt(rows, left), cellsAt(rows, right)];
  const inCapitals = (cells: string[]): boolean => majority(cells, cell => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(cell));
  const isSorted = (cells: string[]): boolean =>
    cells.length > 4 && cells.every((cell, y) => y === 0 || cells[y - 1].localeCompare(cell, 'en') <= 0);
  if (inCapitals(lefts) !== inCapitals(rights)) return inCapitals(lefts);
  return majority(lefts, isEastAsian) || (isSorted(lefts) && !isSorted(rights));
}

function columnsByContent(rows: readonly Row[]): number[] {
  const [left, right] = nameLikeColumns(rows);
  if (left === undefined)
    return [columnIndexes(rows).find(at => majority(rows, row => /\p{L}/u.test(row[at] ?? ''))) ?? 0];
  if (right !== left + 1) return [left];
  const [lefts, rights] = [cellsAt(rows, left), cellsAt(rows, right)];
  // A leading space means that "Quill, Ada" was split at its comma.
  if (majority(rows, row => row[right]?.startsWith(' '))) return [right, left];
  // Two surnames beside a first name look like a whole name beside a house, until there are enough rows.
  if (majority(lefts, isFullName) && (majority(rights, isFullName) || rows.length < 5)) return [left];
  return majority(lefts, isFullName) || isSurnameFirst(rows, left, right) ? [right, left] : [left, right];
}

/** The columns of the first name or whole name, and of any surnames. `rows` are those under the headings. */
export function guessColumns(headings: Row, rows: readonly Row[]): number[] {
  const named = columnsByHeading(headings, rows);
  if (named.length === 0) return columnsByContent(rows);
  const [only] = named;
  const kind = headingKind(headings[only]);
  if (named.length > 1 || kind === 'name' || kind === 'pupil' || majority(cellsAt(rows, only), isFullName))
    return named;
  // The other half of the name is under a heading that is not known, such as "Known as".
  const other = nameLikeColumns(rows).find(at => Math.abs(at - only) === 1);
  if (other === undefined) return named;
  return kind === 'first' ? [only, other] : [other, only];
}
