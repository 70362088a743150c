// Splits a class list's text into rows and cells, however it was written.
import { parse } from 'papaparse';
import { groupBy } from '../../../src/engine/core/group-by';
import { headingKind, most, type Row } from '../markbook/name-columns';
import { DATE, hasTitleWord, isNoName, shapeOf, SUFFIX } from './cells';

/** The label of a line at the top of an email. */
const FIELD = /^[\p{L}\p{M}-]+ ?[:：]\s*/u;
const SENDER = /^(from|von|de|da|od|від|من|प्रेषक|差出人|发件人|reply-to) ?[:：]/i;

const unquoted = (text: string): string => text.replace(/"[^"]*"/g, '');

function isAddressLine(line: string): boolean {
  return (
    line.includes('@') &&
    !line.includes('\t') &&
    (FIELD.test(line) || /@[^\s@]*>\s*[,;]\s*($|.*[^\d\s]\s*<|["\p{L}][^,;\d]*$)/u.test(line))
  );
}

/** The people in an email's To and Cc lines, which may be wrapped anywhere. */
function recipientsIn(lines: readonly string[]): string[] {
  const fields = lines.map(line => (FIELD.test(line) ? `\n${line}` : ` ${line}`)).join('');
  return (
    fields
      .split('\n')
      .filter(field => field.includes('@') && !SENDER.test(field))
      // Outlook does not quote "Quill, Ada", so a comma ends a person only after their address.
      .flatMap(field =>
        field
          .replace(FIELD, '')
          .replace(/(@[^\s,;"]+)\s*,/g, '$1;')
          .split(';'),
      )
  );
}

/** Whether some lines are names one after another, as in a sentence, and no table. */
function isRunningList(lines: readonly string[]): boolean {
  const rows = lines.map(line => line.replace(SUFFIX, '').split(/[,;،] |[、，]/));
  const items = rows.flat();
  const areNames = items.every(item => shapeOf(item) === 'words' && !/[\d\t]|[,;]./.test(item) && !headingKind(item));
  return areNames && rows.some(row => row.length > 2) && new Set(items).size > items.length * 0.8;
}

function itemsIn(line: string): string[] {
  const delimiter = ['\t', ';', '、', '，', '،'].find(each => line.includes(each)) ?? ',';
  const text = line.replace(FIELD, '').replace(SUFFIX, suffix => suffix.slice(1));
  return parse<string[]>(text.replace(/([,;]) +"/g, '$1"'), { delimiter }).data.flat();
}

function delimiterOf(lines: readonly string[]): string | undefined {
  if (lines.some(line => /\S.*\t|\t.*\t/.test(line))) return '\t';
  // The comma in "Quill, Ada 4B" is part of the name, but that in "Ada Quill, Year 4" is not.
  const withoutNameComma = (line: string): string =>
    line.replace(/^([^,]*), (\p{L}[^,\d]*) (?=\S*[\d@][^,]*$)/u, (all, _, first) => (hasTitleWord(first) ? all : ''));
  const bare = lines.map(line => withoutNameComma(unquoted(line).replace(SUFFIX, '').replace(DATE, '0')));
  const count = (delimiter: string): number => bare.filter(line => line.includes(delimiter)).length;
  const [best] = [';', ',', '|', '，', '،'].sort((a, b) => count(b) - count(a));
  // Titles and footers have no delimiter, but headings show that there is a table among them.
  const hasHeadings = bare.some(line => line.includes(best) && line.split(best).some(headingKind));
  return hasHeadings || count(best) * 2 > lines.length ? best : undefined;
}

/** A line with only spaces in it, as what stands before the name, the name, and each thing after it. */
function cutAroundName(line: string, isData: (word: string) => boolean): string[] {
  const words = line
    .replace(/^(\p{Nd}+[.)、])(?=\p{L})/u, '$1 ')
    .replace(DATE, date => ` ${date.replaceAll(' ', '\u00a0')} `)
    .split(/[ \u3000]+/)
    .filter(Boolean);
  const start = words.findIndex(word => /\p{L}/u.test(word) && !isData(word));
  if (start < 0) return ['', line];
  const end = [...words, '0@0.0'].findIndex((word, at) => at > start && isData(word));
  return [words.slice(0, start).join(' '), words.slice(start, end).join(' '), ...words.slice(end)];
}

/** Moves a last word that is no part of the names, such as "F" or the class's name, into a cell of its own. */
function withoutSharedWord(rows: readonly string[][]): string[][] {
  const lastWord = (row: Row): string => row[1].slice(row[1].lastIndexOf(' ') + 1);
  const full = rows.filter(row => row.length > 2 && !hasTitleWord(row[1]));
  const words = full.map(lastWord);
  const isShared =
    full.length > 1 &&
    full.every(row => row[1].split(' ').length > 2) &&
    (words.every(word => shapeOf(word) === 'gender') || new Set(words).size * 3 <= words.length);
  if (!isShared) return [...rows];
  const cut = (row: Row): string[] => [
    row[0],
    row[1].slice(0, row[1].lastIndexOf(' ')),
    lastWord(row),
    ...row.slice(2),
  ];
  return withoutSharedWord(rows.map(row => (full.includes(row) ? cut(row) : row)));
}

/** Lines as a PDF gives them: "12 Ada Quill 4B 03/02/2018". A number stays in the names when it is what tells them apart. */
function spacedRows(lines: readonly string[]): string[][] {
  const isData = (word: string): boolean => /\p{Nd}|@/u.test(word) && !/^\(\d+\)$/.test(word);
  const isLongData = (word: string): boolean => isData(word) && !/^\d{1,3}$/.test(word);
  const cutWith = (test: typeof isData): string[][] => lines.map(line => cutAroundName(line, test));
  const isTable = (rows: readonly Row[]): boolean => {
    const named = rows.filter(row => !isNoName(row.join(' ').trim()));
    const names = groupBy(named, row => row[1]);
    const hasData = (row: Row): unknown => row[0] || row.length > 2;
    return most(named, hasData) && names.size > named.length * 0.7 && !most(named, row => headingKind(row[1]));
  };
  const table = [cutWith(isData), cutWith(isLongData)].find(isTable);
  if (!table)
    return lines.map(line => [DATE.test(line) && !isNoName(line) ? cutAroundName(line, isLongData)[1] : line]);
  const rows = withoutSharedWord(table).map((row, y) =>
    isNoName(lines[y].replace(DATE, '')) && !row[0] ? ['', lines[y]] : row,
  );
  return rows.some(([before]) => before) ? rows : rows.map(row => row.slice(1));
}

function rowsOf(lines: readonly string[], isWholeText: boolean): string[][] {
  const trimmed = lines.map(line => line.trim());
  if (trimmed.some(isAddressLine)) return recipientsIn(trimmed).map(person => [person]);
  const hasData = DATE.test(lines[0]) || /(^|[\t,;]) ?\d\w*([\t,;]|$)/.test(trimmed[0]);
  const items =
    (lines.length === 1 && isWholeText && !hasData) || isRunningList(trimmed) ? trimmed.flatMap(itemsIn) : [];
  if (items.length > lines.length) return items.map(item => [item]);
  const delimiter = delimiterOf(lines);
  if (delimiter) return parse<string[]>(lines.join('\n'), { delimiter }).data;
  return spacedRows(trimmed);
}

/**
 * The rows of a list's text. A line that is one of the `listed` names is a row of one cell,
 * whatever is in it, so saving a list again changes nobody.
 */
export function listRows(text: string, listed: ReadonlySet<string>): Row[] {
  const lines = text.split(/[\r\n\v\u2028]+/).filter(line => line.trim() && !/^\ufeff?sep=.$/.test(line));
  const isListed = (line: string): boolean => listed.has(line.trim());
  const fresh = lines.filter(line => !isListed(line));
  const rows = fresh.length > 0 ? rowsOf(fresh, lines.length === 1) : [];
  // Each line takes the next row, and the last takes all that are left, since a line may hold many people.
  const last = lines.map(isListed).lastIndexOf(false);
  return lines.flatMap((line, y) => (isListed(line) ? [[line.trim()]] : rows.splice(0, y === last ? rows.length : 1)));
}
