// A mistake is a change to the right answer, so that two mistakes can be made at once.

/** A number and 0, a fraction's top and bottom, or a quotient and its remainder. */
export type Pair = readonly [number, number];

/** One mistake. */
export interface Slip {
  /** How often it is offered, beside the others. */
  readonly weight: number;
  /** What it adds to the answer. */
  readonly plus?: Pair;
  /** What it then multiplies the answer by. */
  readonly times?: number;
  /** What it added to each factor of a product. */
  readonly factors?: Pair;
}

/** The weight of an error that is typical of its question. A miscount has 1 to 3. */
export const TYPICAL = 12;

/** An answer, its mistakes, and how to write them. */
export interface Mistakes {
  readonly right: Pair;
  readonly slips: readonly Slip[];
  /** The plain form. False for what must not be offered. */
  readonly write: (pair: Pair) => string | false;
}

/** A mistake in each direction. */
export function eitherSide(weight: number, first: number, second: number = 0): Slip[] {
  return [1, -1].map(sign => ({ weight, plus: [sign * first, sign * second] }));
}

/** An answer after two mistakes, either of which may be left out. */
export function slipped([first, second]: Pair, a?: Slip, b?: Slip): Pair {
  const [[a1, a2], [b1, b2], [a3, a4], [b3, b4]] = [a?.plus, b?.plus, a?.factors, b?.factors].map(
    pair => pair ?? [0, 0],
  );
  // The last two terms keep a product in the tables: 6 × 8 and 7 × 9 make 6 × 9.
  const sum = first + a1 + b1 + a3 * b4 + a4 * b3;
  // Rounding drops the noise of binary fractions, as in 0.1 + 0.2.
  const value = Number((Number(sum.toFixed(9)) * (a?.times ?? 1) * (b?.times ?? 1)).toPrecision(13));
  return [value, second + a2 + b2];
}
