// What a lesson draws. Each picture says which of its numbers is the answer, so that it can be drawn without it.

/** Dots in rows. With no rows or no columns, it is an empty box. */
export interface ArrayPicture {
  readonly kind: 'array';
  /** The number of rows in each of one or two groups. */
  readonly groups: readonly number[];
  /** Faint rows under those, which do not count. */
  readonly spareRows: number;
  readonly columns: number;
  /** What each dot is worth, such as 10 or 0.1. Without it, 1. */
  readonly unit?: number;
  /** Whether the rows are counted up one by one: 5, 10, 15. */
  readonly counted?: boolean;
  /** The side that is the answer. Without it, the answer is the total. */
  readonly asked?: 'rows' | 'columns';
}

/** Two lots of counters, which fill one or two ten-frames in order. */
export interface FramesPicture {
  readonly kind: 'frames';
  readonly groups: readonly [number, number];
  /** Whether the second lot starts a row or a frame of its own, as in a double. */
  readonly apart?: boolean;
  /** The lot that is the answer. If it is the first, the second is crossed out. Without it, the answer is the total. */
  readonly asked?: 'first' | 'second';
}

/** Jumps in one direction along a number line. Its numbers may be of any size, decimal or negative. */
export interface LinePicture {
  readonly kind: 'line';
  /** Where the jumps start, then where each one lands. */
  readonly stops: readonly number[];
  /** `gap` when the answer is the distance jumped. Without it, the answer is the last stop. */
  readonly asked?: 'gap';
}

/** A whole over the two parts that make it. */
export interface BondPicture {
  readonly kind: 'bond';
  readonly operator: 'add' | 'multiply';
  /** The whole, then the parts. */
  readonly numbers: readonly [number, number, number];
  /** The place in `numbers` of the one that was asked for. */
  readonly asked: number;
}

/** A place-value chart, with a number in each row. It has only the columns that they need. */
export interface ChartPicture {
  readonly kind: 'chart';
  /** Up to four numbers, none of them negative. */
  readonly rows: readonly number[];
  /** With two rows, how many places the digits move to the left: 2 for × 100, and −1 for ÷ 10. */
  readonly shift?: number;
  /** With three rows, the sum that makes the last from the other two. */
  readonly operator?: 'add' | 'subtract';
  /** The place in `rows` of the answer. Without it, the last. */
  readonly asked?: number;
}

/** The grid method: a rectangle, cut into a box for each part of one factor. Each box holds its product. */
export interface GridPicture {
  readonly kind: 'grid';
  /** The parts along the top, such as 40 and 7. */
  readonly parts: readonly number[];
  /** The factor at the side. */
  readonly by: number;
  /** `parts` when their sum is the answer, as in a division. Without it, the answer is the whole product. */
  readonly asked?: 'parts';
}

/** What to draw for a two-number fact. */
export type FactPicture = ArrayPicture | FramesPicture | LinePicture | BondPicture | ChartPicture | GridPicture;
