// Which rows of a class list are no pupils: titles, headings, a gradebook's own rows and footers.
import { cellsAt, headingKind, most, type Row } from '../markbook/name-columns';
import {
  ADDRESS,
  filledIn,
  hasTitleWord,
  isNoName,
  isWholeName,
  nameIn,
  nameInRow,
  placesIn,
  shapeOf,
  type Shape,
} from './cells';

/** Headings are looked for in this many rows from the top. */
const TOP_ROWS = 15;

/** The same for a list of one column. */
const TITLE_LINES = 4;

/** What stands in a child's row for a missing mark or date. */
const MISSING = /^(abs\S*|n\/?[ac]|tb[ac]|none|new|unknown)$/i;

/** What each column holds in most rows. */
function shapesOf(rows: readonly Row[]): Shape[] {
  return placesIn(rows).map(at => {
    const shapes = rows.map(row => shapeOf(row[at])).filter(shape => shape !== 'empty');
    const usual = [...new Set(shapes)].find(shape => most(shapes, each => each === shape));
    return usual && shapes.length * 2 >= rows.length ? usual : 'empty';
  });
}

/** Whether a row has words over the numbers, dates or addresses of the rows below it. That holds in any language. */
function isUnlikeRest(row: Row, below: readonly Row[]): boolean {
  const shapes = shapesOf(below);
  const typed = placesIn([row]).filter(
    at =>
      !['empty', 'words', undefined].includes(shapes[at]) &&
      shapeOf(row[at]) !== 'empty' &&
      !MISSING.test(row[at].trim()),
  );
  if (typed.length === 0 || !typed.every(at => shapeOf(row[at]) === 'words')) return false;
  const nameAt = shapes.indexOf('words');
  const isSure = (at: number): boolean =>
    (shapes[at] === 'number' && at < nameAt) || most(cellsAt(below, at), cell => /@|\d{4}|\d\D\d+\D\d/.test(cell));
  if (typed.some(isSure) || new Set(typed.map(at => row[at])).size > 1) return true;
  // One word over marks or classes may be a child's "Off sick", so the name must look different too.
  return most(cellsAt(below, nameAt), isWholeName) && !isWholeName(row[nameAt]?.trim() ?? '');
}

/** The place of a table's headings, or -1. */
export function headingsPlace(rows: readonly Row[]): number {
  const top = rows.slice(0, TOP_ROWS);
  // A column of roles says "Student" in every row.
  const known = top.map(row =>
    filledIn(row).length < 2
      ? 0
      : row.filter((cell, at) => headingKind(cell) && (rows.length < 2 || !most(rows, other => other[at] === cell)))
          .length,
  );
  if (known.some(Boolean)) return known.indexOf(Math.max(...known));
  const widths = rows.map(row => filledIn(row).length).sort((a, b) => a - b);
  const usualWidth = widths[Math.floor(widths.length / 2)];
  const first = top.findIndex(
    row => filledIn(row).length >= Math.max(2, usualWidth - 1) && !isNoName(filledIn(row).join(' ').slice(0, 30)),
  );
  return top
    .slice(0, Math.max(first, 0) + 1)
    .map((row, y) => filledIn(row).length > 1 && isUnlikeRest(row, rows.slice(y + 1)))
    .lastIndexOf(true);
}

/** For each line of a list with one column, whether it is a pupil. Any line that could be a child's name is. */
export function pupilsAmongLines(lines: readonly string[]): boolean[] {
  const hasWord = (line: string): boolean => /\p{L}/u.test(nameIn(line)) && !/^\d+ ?\p{L}$/u.test(line);
  const headingAt = lines.slice(0, TITLE_LINES).findIndex(headingKind);
  // Further down, "Schuler" and "Name" are children.
  const isLateName = (line: string): boolean =>
    /^\p{L}+$/u.test(line) && line !== lines[headingAt] && !!headingKind(line);
  const isTotal = (line: string): boolean => /[:：]\s*\d+$/.test(line);
  const hasWords = most(lines, hasWord);
  const hasTotals = !most(lines, isTotal);
  return lines.map(
    (line, y) =>
      (isLateName(line) || ![nameIn(line), line.replace(ADDRESS, '')].some(isNoName)) &&
      (hasWord(line) || !hasWords) &&
      !(y < headingAt && hasTitleWord(line)) &&
      !(y === lines.length - 1 && hasTotals && isTotal(line)),
  );
}

const lacks = (row: Row, places: readonly number[]): number => places.filter(at => shapeOf(row[at]) === 'empty').length;

/** For each row, whether it repeats an earlier one's name and address or id, as when a gradebook has a row for each assignment. */
function repeatsAmong(rows: readonly Row[], names: readonly string[], shapes: readonly Shape[]): boolean[] {
  const isPersonal = (at: number): boolean => new Set(cellsAt(rows, at)).size * 2 > new Set(names).size;
  const isLong = (at: number): boolean => most(cellsAt(rows, at), cell => /@|\d{3}/.test(cell));
  const ids = placesIn(rows).filter(at => ['email', 'id'].includes(shapes[at]) && isLong(at) && isPersonal(at));
  const people = rows.map((row, y) => JSON.stringify([names[y], ...ids.map(at => row[at])]));
  return rows.map((row, y) => lacks(row, ids) < ids.length && people.indexOf(people[y]) < y);
}

/**
 * For each row under a table's headings, whether it is a pupil. Between the first and the last complete row, any
 * name is one. Above and below them are a gradebook's own rows and footers, but also a pupil who was added by hand.
 */
export function pupilsAmongRows(rows: readonly Row[], columns: readonly number[], hasHeadings: boolean): boolean[] {
  const shapes = shapesOf(rows);
  const names = rows.map(cells => nameInRow(cells, columns));
  // Every pupil has these, though they may have no marks.
  const keys = placesIn(rows).filter(
    at =>
      !columns.includes(at) &&
      (['email', 'date', 'id'].includes(shapes[at]) || (shapes[at] === 'number' && at < columns[0])),
  );
  const hasName = (y: number): boolean =>
    names[y] !== '' && !isNoName(names[y]) && (shapes[columns[0]] !== 'words' || /\p{L}/u.test(names[y]));
  const isComplete = (row: Row): boolean =>
    lacks(row, keys) < keys.length ||
    (lacks(row, columns.slice(0, 2)) === 0 && (columns.length > 1 || keys.length < 2));
  const complete = rows.map((row, y) => hasName(y) && filledIn(row).length > 1 && isComplete(row));
  const [first, last] = [complete.indexOf(true), complete.lastIndexOf(true)];
  const startsAtOne = keys.some(at => /^0?1[.)]?$/.test(rows[first]?.[at]?.trim() ?? ''));

  const isPupil = (row: Row, y: number): boolean => {
    if (y >= first && y <= last) return true;
    if (hasTitleWord(names[y]) || /[:：]/.test(row.join())) return false;
    if (y > last) return !/\d/.test(row.join());
    const mayBePupil = lacks(row, columns) < columns.length && lacks(row, [...keys, ...columns]) < 2;
    return mayBePupil && !startsAtOne && (hasHeadings || isWholeName(names[y]));
  };
  const repeats = repeatsAmong(rows, names, shapes);
  return rows.map((row, y) => hasName(y) && isPupil(row, y) && !repeats[y]);
}
