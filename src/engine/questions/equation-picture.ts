// What the topics' lessons draw, beyond the pictures of facts. Text in them is in the plain form.

/** A number in a bar model. */
export interface Amount {
  readonly value: number;
  /** What is written in place of the value, such as `3 × 4`. */
  readonly text?: string;
  readonly isAnswer?: boolean;
}

/** Lots of counters, which fill up to three ten-frames in order. */
export interface CountersPicture {
  readonly kind: 'counters';
  readonly groups: readonly number[];
  /** Whether they are counted one by one. Otherwise each lot has its number. */
  readonly isCounted: boolean;
}

/** A bar model: two bars of one length, each cut into parts. */
export interface BarsPicture {
  readonly kind: 'bars';
  readonly bars: readonly [readonly Amount[], readonly Amount[]];
  /** The parts of a bar between those, which is left out when the picture is unsolved. */
  readonly working?: readonly number[];
}

/** A bar cut into equal parts, of which the first few are shaded. */
export interface SharePicture {
  readonly kind: 'share';
  readonly whole: Amount;
  readonly parts: number;
  /** How many parts are shaded. It can end in a half. */
  readonly shaded: number;
  /** What the shaded parts come to. */
  readonly taken: Amount;
  /** What the question calls them, such as `3/4` or `15%`. */
  readonly share?: string;
  /** Whether each part holds dots to count, in place of its number. */
  readonly hasDots?: boolean;
}

/** The top and the bottom of a fraction. */
export type Fraction = readonly [top: number, bottom: number];

/** A fraction bar for each of two fractions, over one for their sum or difference. */
export interface FractionSumPicture {
  readonly kind: 'fractionSum';
  readonly operator: 'add' | 'subtract';
  readonly fractions: readonly [Fraction, Fraction];
  /** The denominator that they share. */
  readonly common: number;
}

/** A fraction bar for each of two equal fractions. */
export interface EqualFractionsPicture {
  readonly kind: 'equalFractions';
  readonly fractions: readonly [Fraction, Fraction];
  /** Which number of the second is the answer. */
  readonly asked: 'top' | 'bottom';
}

/** A square for one whole, cut into tenths or hundredths. */
export interface WholePicture {
  readonly kind: 'whole';
  readonly cells: 10 | 100;
  readonly shaded: number;
  /** What the question calls the shaded cells. */
  readonly given: string;
  /** What it asks for, with its gap: `?`, `?%` or `?/4`. */
  readonly wanted: string;
  readonly answer: string;
  /** How many equal parts the heavy lines make, when both name the same cells. Without it, the rest is wanted. */
  readonly parts?: number;
}

/** A number line with 0 on it, and a move that starts or ends below 0. */
export interface SignedPicture {
  readonly kind: 'signed';
  readonly from: number;
  readonly to: number;
}

/** A number on a line between the round numbers on each side of it. */
export interface RoundingPicture {
  readonly kind: 'rounding';
  readonly number: number;
  /** The round number below, halfway, and the round number above. */
  readonly marks: readonly [number, number, number];
}

/** Dots in ringed groups of one size, and those that are left over. */
export interface GroupsPicture {
  readonly kind: 'groups';
  readonly total: number;
  readonly size: number;
}

/** A cube made of blocks. */
export interface CubePicture {
  readonly kind: 'cube';
  readonly edge: number;
}

/** What only an equation draws. */
export type EquationPicture =
  | CountersPicture
  | BarsPicture
  | SharePicture
  | FractionSumPicture
  | EqualFractionsPicture
  | WholePicture
  | SignedPicture
  | RoundingPicture
  | GroupsPicture
  | CubePicture;
