// Splits a class list's text into rows and cells, however it was written.
import { parse } from 'papaparse';
import { headingKind, majority, type Row } from '../markbook/name-columns';
import { DATE, hasTitleWord, isNotAName, isFullName, cellKindOf, SUFFIX } from './cells';

/** The label of a line at the top of an email. */
const FIELD = /^[\p{L}\p{M}-]+ ?[:：]\s*/u;
const SENDER = /^(from|von|de|da|od|від|من|प्रेषक|差出人|发件人|reply-to) ?[:：]/i;

const unquoted = (text: string): string => text.replace(/"[^"]*"/g, '""');

/** Whether a line has a label and an address, or goes on to another person after an address in brackets. */
function isAddressLine(line: string): boolean {
  const continues = /@[^\s@]*>\s*([,;]\s*($|["\p{L}][^,;\d]*$)|.*<)/u;
  return line.includes('@') && !line.includes('\t') && (FIELD.test(line) || continues.test(line));
}

/** The people in an email's To and Cc lines, which may be wrapped anywhere. */
function recipientsIn(lines: readonly string[]): string[] {
  const fields = lines
    .map(line => (FIELD.test(line) ? `\n${line}` : ` ${line}`))
    .join('')
    .split('\n');
  // Outlook does not quote "Quill, Ada", so a comma ends a person only after their address.
  const peopleIn = (field: string): string[] =>
    field
      .replace(FIELD, '')
      .replace(/@[^\s,;"]+/g, '$&;')
      .split(';');
  return fields
    .filter(field => field.includes('@') && !SENDER.test(field))
    .flatMap(peopleIn)
    .map(person => person.replace(/^[\s,]+/, ''));
}

/** Whether some lines are names one after another, as in a sentence, and not a table. */
function isRunningList(lines: readonly string[]): boolean {
  const rows = lines.map(line => line.replace(SUFFIX, '').split(/[,;،؛] |[、，；]/));
  const items = rows.flat();
  const areNames = items.every(
    item => cellKindOf(item) === 'words' && !/[\d\t]|[,;]./.test(item) && !headingKind(item),
  );
  // "Quill, Ada" is one pupil, and "Ada Quill, Bo Lin" is two.
  const isNotATable = rows.some(row => row.length > 2 || /[,;]$/.test(row[1] ?? '')) || items.every(isFullName);
  return areNames && isNotATable && new Set(items).size > items.length * 0.8;
}

function itemsIn(line: string): string[] {
  const delimiter = ['\t', ';', '؛', '；', '、', '，', '،'].find(each => line.includes(each)) ?? ',';
  const text = line
    .replace(FIELD, '')
    .replace(SUFFIX, suffix => suffix.slice(1))
    // The "y" and "e" of Spanish and Portuguese are parts of surnames too.
    .replace(/[,;]? (?:and|et|und|&) /, delimiter);
  return parse<string[]>(text.replace(/([,;]) +"/g, '$1"'), { delimiter }).data.flat();
}

function delimiterOf(lines: readonly string[]): string | undefined {
  if (lines.some(line => /^\s*\S.*\t|\t.*\t/.test(unquoted(line)))) return '\t';
  // The comma in "Quill, Ada 4B" is part of the name, but that in "Ada Quill, Year 4" is not.
  const withoutNameComma = (line: string): string =>
    line.replace(/^([^,]*), (\p{L}[^,\d]*) (?=\S*[\d@][^,]*$)/u, (all, _, first) => (hasTitleWord(first) ? all : ''));
  const bare = lines.map(line => withoutNameComma(unquoted(line).replace(SUFFIX, '').replace(DATE, '0')));
  const count = (delimiter: string): number => bare.filter(line => line.includes(delimiter)).length;
  const [best] = [';', ',', '|', '，', '،', '؛', '；'].sort((a, b) => count(b) - count(a));
  // Titles and footers have no delimiter, but headings show that there is a table among them.
  // "Nom, prénom" over lines without a comma is one heading.
  const hasHeadings = count(best) > 1 && bare.some(line => line.includes(best) && line.split(best).some(headingKind));
  return hasHeadings || count(best) * 2 > lines.length ? best : undefined;
}

/** Splits a space-separated line into the text before the name, the name, and each item after it. */
function cutAroundName(line: string, isData: (word: string) => boolean): string[] {
  const together = (text: string): string => ` ${text.replaceAll(' ', '\u00a0')} `;
  const words = line
    .replace(/^(\p{Nd}+[.)、])(?=\p{L})/u, '$1 ')
    .replace(DATE, together)
    // "Year 4" after a name is one thing.
    .replace(/(\p{L} \S+) (\p{L}+ \d\d?\p{L}?)(?= |$)/gu, (all, name, year) =>
      hasTitleWord(year) ? name + together(year) : all,
    )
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
  const full = rows.filter(row => row.length > 2);
  const words = full.map(lastWord);
  const isShared =
    full.length > 1 &&
    full.every(row => row[1].split(' ').length > 2) &&
    (words.every(word => cellKindOf(word) === 'gender') || new Set(words).size * 3 <= words.length);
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
  // The one letter is that of a class, as in "CM1 B".
  const isTitle = (row: Row): boolean =>
    isNotAName(row[1]) || ((hasTitleWord(row[1]) || row[1].length === 1) && isNotAName(row.join(' ').trim()));
  const isTable = (rows: readonly Row[]): boolean => {
    const named = rows.filter(row => !isTitle(row));
    const names = new Set(named.map(row => row[1]));
    const hasData = (row: Row): unknown => row[0] || row.length > 2;
    return majority(named, hasData) && names.size > named.length * 0.7;
  };
  const table = [cutWith(isData), cutWith(isLongData)].find(isTable);
  if (!table) return cutWith(isLongData).map((row, y) => [DATE.test(lines[y]) && !isTitle(row) ? row[1] : lines[y]]);
  const rows = withoutSharedWord(table.map((row, y) => (isTitle(row) ? ['', lines[y]] : row)));
  return rows.some(([before]) => before) ? rows : rows.map(row => row.slice(1));
}

/** Whether the only line of a list is a row of a table, and not one name after another. */
function isTableRow(line: string): boolean {
  return DATE.test(line) || line.split(/[\t,;]/).some(cell => /^ ?\d\w*$/.test(cell) || headingKind(cell));
}

function rowsOf(lines: readonly string[], isOnlyLine: boolean): string[][] {
  const trimmed = lines.map(line => line.trim());
  if (trimmed.some(isAddressLine)) return recipientsIn(trimmed).map(person => [person]);
  const items = (isOnlyLine && !isTableRow(trimmed[0])) || isRunningList(trimmed) ? trimmed.flatMap(itemsIn) : [];
  if (items.length > lines.length) return items.map(item => [item]);
  const delimiter = delimiterOf(lines);
  if (delimiter) return parse<string[]>(lines.join('\n'), { delimiter }).data;
  const aligned = trimmed.map(line => line.split(/ {2,}/));
  if (majority(aligned, row => row.length > 1) && aligned.some(row => row.length > 1 && row.some(headingKind)))
    return aligned;
  // "1. Ada Quill 2. Bo Lin" is two pupils.
  const hasSeveral = (line: string): boolean => /^\p{Nd}+[.)] .* \p{Nd}+[.)] \p{L}/u.test(line) && !DATE.test(line);
  return spacedRows(trimmed.flatMap(line => (hasSeveral(line) ? line.split(/ (?=\p{Nd}+[.)] )/u) : line)));
}

/**
 * The rows of a list's text. A line that is one of the `listed` names is a row of one cell,
 * whatever is in it, so saving a list again changes nobody.
 */
export function listRows(text: string, listed: ReadonlySet<string>): Row[] {
  const lines = text.split(/[\r\n\v\u2028]+/).filter(line => line.trim() && !/^\ufeff?sep=.$/.test(line));
  const isListed = (line: string): boolean => listed.has(line.trim());
  const newLines = lines.filter(line => !isListed(line));
  const rows = newLines.length > 0 ? rowsOf(newLines, lines.length === 1) : [];
  // Each line takes the next row, and the last takes all that are left, since a line may hold many people.
  const last = lines.map(isListed).lastIndexOf(false);
  return lines.flatMap((line, y) => (isListed(line) ? [[line.trim()]] : rows.splice(0, y === last ? rows.length : 1)));
}
