// What a word processor or a spreadsheet puts around the questions of a list.
import { plainText } from '../../core/plain-text';
import { plainSigns } from './signs';

/** A bullet. Word's are in a private font. A hyphen or star is one only before a space, and a true minus sign never is. */
const BULLET = /^\s*([\uf000-\uf0ff•◦▪■●‣⁃➢✓①-⑳]|([-–—*·o○])(?=\s))/;

/** A number or letter such as `1.`, `Q2:`, `a)` or `(iv)`. What follows must begin a question, unlike that of `(5) - 3`. */
const NUMBER =
  /^(\(?(\d{1,3}[a-z]?|[a-z]|[ivx]+)\)|(\d{1,3}|[a-z]|[ivx]+)\.(?!\S)|q ?\d{1,3}[.:)]?)(?= ?([^-\d\s+x*×·/:÷=^²³%]|\d)| -\d|$)/i;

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

/** The cells of a row, where those that hold one part each are joined. An empty cell beside a sign is a gap. */
export function cellsOf(row: string): string[] {
  const cells: string[] = [];
  let isOpen = false;
  // A bullet and its tab are no cell, though a hyphen looks like a sign.
  const all = row.replace(BULLET, '').split('\t');
  all.forEach((typed, i) => {
    const isBeforeSign = JOINS_LAST.test(plainSigns(all[i + 1] ?? ''));
    const cell = typed.trim() || (isBeforeSign ? '?' : '');
    const plain = plainSigns(cell);
    const last = cells.length - 1;
    if (!cell || NUMBER.exec(plain)?.[0] === plain || (plain === '?' && !isOpen && !isBeforeSign)) return;
    const isNextSum =
      cells[last]?.endsWith('=') && /\d ?[-+×÷/] ?\d/.test(plain) && !isFractionAnswer(cell, cells[last]);
    if (last >= 0 && (JOINS_LAST.test(plain) || (isOpen && !isNextSum))) cells[last] += ` ${cell}`;
    else cells.push(cell);
    isOpen = JOINS_NEXT.test(plain);
  });
  return cells;
}
