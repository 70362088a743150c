// The bit layout is part of the format of result codes. `bit-reader.ts` is its mirror image.

/** The widest that a column's numbers are written, in bits. Larger numbers are escaped. */
export const MAX_WIDTH = 30;

const fixed = (value: number, width: number): string => (width > 0 ? value.toString(2).padStart(width, '0') : '');

/** Elias delta coding: how many binary digits the number has, then those digits. */
function countBits(value: number): string {
  const digits = value > 0 ? value.toString(2) : '';
  const size = (digits.length + 1).toString(2);
  return '0'.repeat(size.length - 1) + size + digits.slice(1);
}

const signedBits = (value: number): string => (value < 0 ? '1' : '0') + countBits(Math.abs(value));

/** Numbers as their distance from the lowest, in `width` bits. One that does not fit is all ones, then itself. */
function columnBits(values: readonly number[], lowest: number, width: number): string {
  const top = 2 ** width - 1;
  const escapes = values.some(value => value - lowest > top);
  const cells = values.map(value =>
    escapes && value - lowest >= top ? fixed(top, width) + signedBits(value) : fixed(value - lowest, width),
  );
  return signedBits(lowest) + countBits(width) + (escapes ? '1' : '0') + cells.join('');
}

const shorter = (a: string, b: string): string => (b.length < a.length ? b : a);

function shortestColumn(values: readonly number[], minWidth: number): string {
  const lowest = values.reduce((a, b) => Math.min(a, b));
  const highest = values.reduce((a, b) => Math.max(a, b));
  let best = columnBits(values, lowest, minWidth);
  for (let width = minWidth; width < MAX_WIDTH && highest - lowest >= 2 ** width; width++) {
    best = shorter(best, columnBits(values, lowest, width + 1));
  }
  return best;
}

/** Writes whole numbers, texts and tables in few bits. */
export class BitWriter {
  /** All that was written, as zeros and ones. */
  bits = '';
  private readonly texts: string[] = [];

  /** Writes a whole number that is not negative. */
  count(value: number): void {
    this.bits += countBits(value);
  }

  /** Writes a whole number. */
  signed(value: number): void {
    this.bits += signedBits(value);
  }

  /** Writes text. Hexadecimal digits take four bits each, and a text that was written before takes only its place. */
  text(text: string): void {
    const known = this.texts.indexOf(text);
    this.count(known + 1);
    if (known >= 0) return;
    this.texts.push(text);
    const isHex = /^[\da-f]+$/.test(text);
    this.count(Number(isHex));
    this.list(text.split('').map(unit => (isHex ? parseInt(unit, 16) : unit.charCodeAt(0))));
  }

  /** Writes rows of whole numbers, column by column. The rows may differ in length. */
  table(rows: readonly (readonly number[])[]): void {
    this.list(rows.map(row => row.length));
    for (let at = 0; rows.some(row => row.length > at); at++) {
      const values = rows.flatMap(row => row[at] ?? []);
      const steps = values.map((value, i) => value - (values[i - 1] ?? 0));
      // A column that only rises, such as the round, is shorter as its steps.
      const plain = countBits(0) + shortestColumn(values, 0);
      this.bits += steps.every(step => step >= 0) ? shorter(plain, countBits(1) + shortestColumn(steps, 0)) : plain;
    }
  }

  // Each item takes a bit at least, so that a short code cannot ask its reader for endless work.
  private list(values: readonly number[]): void {
    this.count(values.length);
    if (values.length > 0) this.bits += shortestColumn(values, 1);
  }
}
