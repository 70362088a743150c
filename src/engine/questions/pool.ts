import type { Fact } from './facts';

/** The facts that may be asked next. */
export interface Pool<F extends Fact> {
  /** Whether the settings and the round allow a fact. */
  readonly allows: (fact: F) => boolean;
  /** Draws one fact that may follow the last one asked. */
  readonly draw: () => F;
}

/** After a problem with a zero operand, this many problems have none. */
export const ZERO_GAP = 9;
