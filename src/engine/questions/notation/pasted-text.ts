// What a word processor or a spreadsheet puts around the questions of a list.
import { plainText } from '../../core/plain-text';
import { plainSigns } from './signs';

/** A bullet. Word's are in a private font. A hyphen or star is one only before a space, and a true minus sign never is. */
const BULLET = /^\s*([\uf000-\uf0ff•◦▪■●‣⁃➢✓①-⑳]|([-–—*·o○])(?=\s))/;

/** A number or letter such as `1.`, `Q2:`, `a)` or `(iv)`. What follows must begin a question, unlike that of `(5) - 3`. */
const NUMBER =
  /^(\(?(\d{1,3}[a-z]?|[a-z]|[ivx]+)\)|(\d{1,3}|[a-z]|[ivx]+)\.(?!\S)|q(uestion)? ?\d{1,3}[.:)]?)(?= ?([^-\d\s+x*×·/:÷=^²³%]|\d)| -\d|$)/i;

/** The lines of a text. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\v\r\u2028]/);
}

/** Whether a text has only one line that is not blank. Its entries are then numbered in place of its lines. */
export function isOneLine(text: string): boolean {
  return linesOf(text).filter(line => line.trim()).length === 1;
}

/** An entry without its quotes and its bullet or number. */
export function withoutMarker(entry: string): string {
  const unquoted = entry.trim().replace(/^["“]|["”]$/g, '');
  return plainText(unquoted.replace(BULLET, '')).replace(NUMBER, '').trim();
}

/** Whether a line is words without a sum, such as the names of a spreadsheet's columns. */
export function isHeading(line: string): boolean {
  // "Year 6" and "Week 3" are names. "Triple 5" is a question that must not be dropped unseen.
  const words = plainText(line).replace(/\b(year|grade|class|week|term|day|lesson|unit|set|test|quiz|y) ?\d+/gi, '');
  return /\p{L}/u.test(line) && !/\p{N}/u.test(words);
}

/** Whether a line could be a title with a number in it, such as "Calcul mental CM2": it has words, and no sign of a sum. */
export function mayBeTitle(line: string): boolean {
  return /^\p{L}/u.test(line.trim()) && !/[=?%²³]|\d ?[-+×÷/] ?\d|\bof\b|nearest/.test(plainSigns(line));
}

/** Whether a cell is only a number, which is then a row's number or a question's answer. */
export function isBareNumber(cell: string): boolean {
  return /^-?[\d.,]*\d( ?[\d.,]+)*( ?r ?\d+)?%?$/.test(plainSigns(cell));
}

/** Whether a cell is the answer to a sum of fractions. After a fact, the same text is a division. */
export function isFractionAnswer(cell: string, sum: string): boolean {
  return /^(\d+ )?\d+\/\d+$/.test(plainSigns(cell)) && /^[^=]*\d\/\d[^=]*[-+×÷o]/.test(plainSigns(sum));
}

const JOINS_NEXT = /([-+×÷/=(]|\b(of|half|double|nearest|r))$/;
const JOINS_LAST = /^([+×÷/=)%²³]|(-|of|nearest|r)( |$))/;

const startsWithSign = (cell: string = ''): boolean => JOINS_LAST.test(plainSigns(cell));

/** Whether a cell goes on with the question in the cell before it. */
function continues(before: string, cell: string): boolean {
  const isNextSum = before.endsWith('=') && /\d ?[-+×÷/] ?\d/.test(plainSigns(cell)) && !isFractionAnswer(cell, before);
  return startsWithSign(cell) || (JOINS_NEXT.test(plainSigns(before)) && !isNextSum);
}

/** The cells of a row, where those that hold one part each are joined. An empty cell before a sign is a gap. */
export function cellsOf(row: string): string[] {
  const cells: string[] = [];
  // A bullet and its tab are no cell, though a hyphen looks like a sign. Spaces may stand in for a second column's tab.
  const all = row.replace(BULLET, '').split(/\t| {2,}(?=\(?\d{1,3}[.)] )/);
  all.forEach((typed, i) => {
    const isBeforeSign = startsWithSign(all[i + 1]);
    const cell = typed.trim() || (isBeforeSign ? '?' : '');
    const plain = plainSigns(cell);
    if (!cell || NUMBER.exec(plain)?.[0] === plain) return;
    if (cells.length > 0 && continues(cells[cells.length - 1], cell)) cells[cells.length - 1] += ` ${cell}`;
    // A blank by itself is only a space for the answer.
    else if (plain !== '?' || isBeforeSign) cells.push(cell);
  });
  return cells;
}
