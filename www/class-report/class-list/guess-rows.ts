// Which rows of a class list are no pupils: titles, headings, a gradebook's own rows and footers.
import { cellsAt, headingKind, most, type Row } from '../markbook/name-columns';
import { ADDRESS, filledIn, hasTitleWord, isNoName, isWholeName, nameIn, placesIn, shapeOf, type Shape } from './cells';

/** Headings are looked for in this many rows from the top. */
const TOP_ROWS = 15;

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
  const isOverMarksOnly = typed.every(at => shapes[at] === 'number' && at > shapes.indexOf('words'));
  // "Ada Quill, off sick" is a child.
  if (isOverMarksOnly && isWholeName(row[shapes.indexOf('words')]?.trim() ?? '')) return false;
  return typed.length > 0 && typed.every(at => shapeOf(row[at]) === 'words');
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
  const headingAt = lines.slice(0, TOP_ROWS).findIndex(headingKind);
  const isTotal = (line: string): boolean => /[:：]\s*\d+$/.test(line);
  const hasWords = most(lines, hasWord);
  const hasTotals = !most(lines, isTotal);
  return lines.map(
    (line, y) =>
      !isNoName(nameIn(line) || line) &&
      !isNoName(line.replace(ADDRESS, '')) &&
      (hasWord(line) || !hasWords) &&
      !(y < headingAt && hasTitleWord(line)) &&
      !(y === lines.length - 1 && hasTotals && isTotal(line)),
  );
}

/** For each row under a table's headings, whether it is a pupil. */
export function pupilsAmongRows(rows: readonly Row[], columns: readonly number[], hasHeadings: boolean): boolean[] {
  const shapes = shapesOf(rows);
  const isKey = (at: number): boolean =>
    ['email', 'date', 'id'].includes(shapes[at]) || (shapes[at] === 'number' && at < columns[0]);
  const keys = placesIn(rows).filter(at => isKey(at) && !columns.includes(at));
  const nameOf = (row: Row): string =>
    columns
      .map(at => nameIn(row[at]))
      .join(' ')
      .trim();
  const lacks = (row: Row, places: readonly number[]): number =>
    places.filter(at => shapeOf(row[at]) === 'empty').length;
  const isFull = (row: Row): boolean =>
    filledIn(row).length > 1 &&
    (lacks(row, keys) < keys.length ||
      (lacks(row, columns.slice(0, 2)) === 0 && (columns.length > 1 || keys.length < 2)));
  const fullness = rows.map(row => isFull(row) && !isNoName(nameOf(row)));
  const [first, last] = [fullness.indexOf(true), fullness.lastIndexOf(true)];
  const startsAtOne = keys.some(at => /^0?1[.)]?$/.test(rows[first]?.[at]?.trim() ?? ''));

  const isPupil = (row: Row, y: number): boolean => {
    const [name, cells] = [nameOf(row), filledIn(row)];
    if (!name && cells.length === 1 && y > last)
      return (
        shapeOf(cells[0]) === 'words' && !/[\d:]/.test(cells[0]) && !hasTitleWord(cells[0]) && isWholeName(cells[0])
      );
    if (!name || isNoName(name) || (cells.length === 1 && isNoName(cells[0]))) return false;
    if (shapes[columns[0]] === 'words' && !/\p{L}/u.test(name)) return false;
    if (y >= first && y <= last) return true;
    if (hasTitleWord(name) || /[:：]/.test(cells[0])) return false;
    if (y > last) return !/\d/.test(cells.join());
    return !startsAtOne && lacks(row, [...keys, ...columns]) < 2 && (hasHeadings || isWholeName(name));
  };

  // Some gradebooks have a row for each piece of a pupil's work.
  const ids = keys.filter(
    at =>
      shapes[at] === 'email' ||
      (shapes[at] === 'id' &&
        most(cellsAt(rows, at), cell => /\d{3}/.test(cell)) &&
        new Set(cellsAt(rows, at)).size * 2 > new Set(rows.map(nameOf)).size),
  );
  const people = rows.map((row, y) =>
    JSON.stringify([nameOf(row), ...(lacks(row, ids) < ids.length ? ids.map(at => row[at]) : [y])]),
  );
  return rows.map((row, y) => isPupil(row, y) && people.indexOf(people[y]) === y);
}
