import type { Span } from '../core/numbers';

/** The four operations. Seeds and stored data depend on this order. */
export const OPERATORS = ['add', 'subtract', 'multiply', 'divide'] as const;

/** One of the four operations. */
export type Operator = (typeof OPERATORS)[number];

/** A sum to work out, such as 7 × 8. */
export interface Problem {
  readonly operator: Operator;
  readonly operands: readonly [number, number];
}

/** Something a child knows or lacks: a problem, or the ways to make one Puzzle Number. */
export type Fact = Problem | { readonly operator: 'bond'; readonly operands: readonly [number] };

/** The numbers that a times table is multiplied by. */
export const TABLE_SPAN: Span = [1, 12];

/** The result of a problem. */
export function solve({ operator, operands: [a, b] }: Problem): number {
  return { add: a + b, subtract: a - b, multiply: a * b, divide: a / b }[operator];
}

/**
 * Builds a problem from its two parts: the addends, the factors, the subtrahend and difference, or
 * the divisor and quotient. Built this way, it has no negative number and no remainder.
 */
export function problemFrom(operator: Operator, x: number, y: number): Problem {
  if (operator === 'subtract') return { operator, operands: [x + y, x] };
  return { operator, operands: operator === 'divide' ? [x * y, x] : [x, y] };
}

/** The two parts that {@link problemFrom} builds a problem from. */
export function partsOf(problem: Problem): readonly [number, number] {
  return commutes(problem.operator) ? problem.operands : [problem.operands[1], solve(problem)];
}

/** Whether the order of the operands makes no difference. */
export function commutes(operator: Fact['operator']): boolean {
  return operator === 'add' || operator === 'multiply';
}

/** The fact of one Puzzle Number. */
export function bondFact(puzzleNumber: number): Fact {
  return { operator: 'bond', operands: [puzzleNumber] };
}

/** The fact behind a problem. 8 × 7 and 7 × 8 are one fact, written with the smaller number first. */
export function problemFact({ operator, operands: [a, b] }: Problem): Problem {
  return { operator, operands: commutes(operator) && a > b ? [b, a] : [a, b] };
}

/** A fact's name in ASCII, such as `multiply_7_8` or `bond_12`. */
export function factId({ operator, operands }: Fact): string {
  return `${operator}_${operands.join('_')}`;
}

/** A fact in the one form under which it is counted and remembered. */
export function standardFact(fact: Fact): Fact {
  return fact.operator === 'bond' ? fact : problemFact(fact);
}
