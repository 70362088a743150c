// Which rows of a class list are not pupils: titles, headings, a gradebook's own rows and footers.
import { cellsAt, headingKind, majority, type Row } from '../markbook/name-columns';
import {
  EMAIL_ADDRESS,
  filledCells,
  hasTitleWord,
  isNotAName,
  isFullName,
  nameIn,
  nameInRow,
  columnIndexes,
  cellKindOf,
  type CellKind,
} from './cells';

/** Headings are looked for in this many rows from the top. */
const TOP_ROWS = 15;

/** The same for a list of one column. */
const TITLE_LINES = 4;

/** The text that a child's row may have for a missing mark or date. */
const MISSING = /^(abs\S*|n\/?[ac]|tb[ac]|none|new|unknown)$/i;

/** What each column holds in most rows. */
function columnKindsOf(rows: readonly Row[]): CellKind[] {
  return columnIndexes(rows).map(at => {
    const kinds = rows.map(row => cellKindOf(row[at])).filter(kind => kind !== 'empty');
    const usual = [...new Set(kinds)].find(kind => majority(kinds, each => each === kind));
    return usual && kinds.length * 2 >= rows.length ? usual : 'empty';
  });
}

/** Whether a row has words over the numbers, dates or addresses of the rows below it. That holds in any language. */
function isUnlikeRest(row: Row, below: readonly Row[]): boolean {
  const kinds = columnKindsOf(below);
  const typed = columnIndexes([row]).filter(
    at =>
      !['empty', 'words', undefined].includes(kinds[at]) &&
      cellKindOf(row[at]) !== 'empty' &&
      !MISSING.test(row[at].trim()),
  );
  if (typed.length === 0 || !typed.every(at => cellKindOf(row[at]) === 'words')) return false;
  const nameAt = kinds.indexOf('words');
  const isSure = (at: number): boolean =>
    (kinds[at] === 'number' && at < nameAt) || majority(cellsAt(below, at), cell => /@|\d{4}|\d\D\d+\D\d/.test(cell));
  if (typed.some(isSure) || new Set(typed.map(at => row[at])).size > 1) return true;
  // One word over marks or classes may be a child's "Off sick", so the name must look different too.
  return majority(cellsAt(below, nameAt), isFullName) && !isFullName(row[nameAt]?.trim() ?? '');
}

/** The index of a table's heading row, or -1. */
export function headingRowIndex(rows: readonly Row[]): number {
  const top = rows.slice(0, TOP_ROWS);
  // A column of roles says "Student" in every row.
  const known = top.map(row =>
    filledCells(row).length < 2
      ? 0
      : row.filter((cell, at) => headingKind(cell) && (rows.length < 2 || !majority(rows, other => other[at] === cell)))
          .length,
  );
  if (known.some(Boolean)) return known.indexOf(Math.max(...known));
  const widths = rows.map(row => filledCells(row).length).sort((a, b) => a - b);
  const usualWidth = widths[Math.floor(widths.length / 2)];
  const first = top.findIndex(
    row =>
      filledCells(row).length >= Math.max(2, usualWidth - 1) && !isNotAName(filledCells(row).join(' ').slice(0, 30)),
  );
  return top
    .slice(0, Math.max(first, 0) + 1)
    .map((row, y) => filledCells(row).length > 1 && isUnlikeRest(row, rows.slice(y + 1)))
    .lastIndexOf(true);
}

/** For each line of a list with one column, whether it is a pupil. Any line that could be a child's name counts as one. */
export function pupilsAmongLines(lines: readonly string[]): boolean[] {
  const hasWord = (line: string): boolean => /\p{L}/u.test(nameIn(line)) && !/^\d+ ?\p{L}$/u.test(line);
  const headingAt = lines.slice(0, TITLE_LINES).findIndex(headingKind);
  // Below the heading, a heading word such as "Schuler" or "Name" is a child's name.
  const isLateName = (line: string): boolean =>
    /^\p{L}+$/u.test(line) && line !== lines[headingAt] && !!headingKind(line);
  const isTotal = (line: string): boolean => /[:：]\s*\p{Nd}+$/u.test(line);
  const hasWords = majority(lines, hasWord);
  const hasTotals = !majority(lines, isTotal);
  return lines.map(
    (line, y) =>
      (isLateName(line) || ![nameIn(line), line.replace(EMAIL_ADDRESS, '')].some(isNotAName)) &&
      (hasWord(line) || !hasWords) &&
      !(y < headingAt && hasTitleWord(line)) &&
      !(y === lines.length - 1 && hasTotals && isTotal(line)),
  );
}

const countEmpty = (row: Row, columns: readonly number[]): number =>
  columns.filter(at => cellKindOf(row[at]) === 'empty').length;

/** For each row, whether it repeats an earlier one's name and address or id, as when a gradebook has a row for each assignment. */
function repeatsAmong(rows: readonly Row[], names: readonly string[], kinds: readonly CellKind[]): boolean[] {
  const isPersonal = (at: number): boolean => new Set(cellsAt(rows, at)).size * 2 > new Set(names).size;
  const isLong = (at: number): boolean => majority(cellsAt(rows, at), cell => /@|\d{3}/.test(cell));
  const ids = columnIndexes(rows).filter(at => ['email', 'id'].includes(kinds[at]) && isLong(at) && isPersonal(at));
  const people = rows.map((row, y) => JSON.stringify([names[y], ...ids.map(at => row[at])]));
  return rows.map((row, y) => countEmpty(row, ids) < ids.length && people.indexOf(people[y]) < y);
}

/**
 * For each row under a table's headings, whether it is a pupil. Between the first and the last complete row, any
 * name is one. Above and below them are a gradebook's own rows and footers, but also a pupil who was added by hand.
 */
export function pupilsAmongRows(rows: readonly Row[], columns: readonly number[], hasHeadings: boolean): boolean[] {
  const kinds = columnKindsOf(rows);
  const names = rows.map(cells => nameInRow(cells, columns));
  // Every pupil has these, though they may have no marks.
  const keys = columnIndexes(rows).filter(
    at =>
      !columns.includes(at) &&
      (['email', 'date', 'id'].includes(kinds[at]) || (kinds[at] === 'number' && at < columns[0])),
  );
  const hasName = (y: number): boolean =>
    names[y] !== '' && !isNotAName(names[y]) && (kinds[columns[0]] !== 'words' || /\p{L}/u.test(names[y]));
  const isComplete = (row: Row): boolean =>
    countEmpty(row, keys) < keys.length ||
    (countEmpty(row, columns.slice(0, 2)) === 0 && (columns.length > 1 || keys.length < 2));
  const complete = rows.map((row, y) => hasName(y) && filledCells(row).length > 1 && isComplete(row));
  const [first, last] = [complete.indexOf(true), complete.lastIndexOf(true)];
  const startsAtOne = keys.some(at => /^0?1[.)]?$/.test(rows[first]?.[at]?.trim() ?? ''));

  const isPupil = (row: Row, y: number): boolean => {
    if (y >= first && y <= last) return true;
    if (hasTitleWord(names[y]) || /[:：]/.test(row.join())) return false;
    if (y > last) return !/\d/.test(row.join());
    const mayBePupil = countEmpty(row, columns) < columns.length && countEmpty(row, [...keys, ...columns]) < 2;
    return mayBePupil && !startsAtOne && (hasHeadings || isFullName(names[y]));
  };
  const repeats = repeatsAmong(rows, names, kinds);
  return rows.map((row, y) => hasName(y) && isPupil(row, y) && !repeats[y]);
}
