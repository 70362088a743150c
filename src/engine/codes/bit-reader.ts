import { MAX_WIDTH } from './bit-writer';

/** The most binary digits of a safe whole number. */
const MAX_DIGITS = 53;
const MAX_ROW_LENGTH = 64;
const MAX_TEXT_LENGTH = 10_000;

/** Reads what a `BitWriter` wrote, in the same order. It throws a `RangeError` at bits that no writer gives. */
export class BitReader {
  private at = 0;
  private readonly texts: string[] = [];

  constructor(private readonly bits: string) {}

  /** Reads a whole number that is not negative, up to `max`. */
  count(max: number = Number.MAX_SAFE_INTEGER): number {
    let zeros = 0;
    while (this.fixed(1) === 0) zeros++;
    const digits = within(2 ** zeros + this.fixed(zeros) - 1, 0, MAX_DIGITS);
    return within(digits > 0 ? 2 ** (digits - 1) + this.fixed(digits - 1) : 0, 0, max);
  }

  /** Reads a whole number. */
  signed(): number {
    return this.fixed(1) === 1 ? 0 - this.count() : this.count();
  }

  /** Reads text. */
  text(): string {
    const place = this.count(this.texts.length);
    if (place > 0) return this.texts[place - 1];
    const isHex = this.count(1) === 1;
    const text = this.list(MAX_TEXT_LENGTH)
      .map(unit => (isHex ? unit.toString(16) : String.fromCharCode(unit)))
      .join('');
    this.texts.push(text);
    return text;
  }

  /** Reads up to `max` rows of whole numbers. */
  table(max: number): number[][] {
    const rows = this.list(max).map(length => Array<number>(within(length, 0, MAX_ROW_LENGTH)));
    for (let at = 0, open = rows; (open = open.filter(row => row.length > at)).length > 0; at++) {
      const rises = this.count(1) === 1;
      let last = 0;
      this.column(open.length, 0).forEach((value, i) => (open[i][at] = last = rises ? last + value : value));
    }
    return rows;
  }

  private list(max: number): number[] {
    const length = this.count(max);
    return length > 0 ? this.column(length, 1) : [];
  }

  private column(length: number, minWidth: number): number[] {
    const lowest = this.signed();
    const width = within(this.count(), minWidth, MAX_WIDTH);
    const escape = this.fixed(1) === 1 ? 2 ** width - 1 : null;
    return Array.from({ length }, () => {
      const cell = this.fixed(width);
      return cell === escape ? this.signed() : lowest + cell;
    });
  }

  private fixed(width: number): number {
    const start = this.at;
    this.at = within(start + width, 0, this.bits.length);
    return width > 0 ? parseInt(this.bits.slice(start, this.at), 2) : 0;
  }
}

function within(value: number, min: number, max: number): number {
  if (value < min || value > max) throw new RangeError(String(value));
  return value;
}
