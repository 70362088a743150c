import type { Span } from '../core/numbers';
import { answerValue } from './answer-value';

/** The four operations. Seeds and stored data depend on this order. */
export const OPERATORS = ['add', 'subtract', 'multiply', 'divide'] as const;

/** One of the four operations. */
export type Operator = (typeof OPERATORS)[number];

/** A two-number fact to work out, such as 7 × 8. Its numbers and its result are whole, and not negative. */
export interface Problem {
  readonly operator: Operator;
  readonly operands: readonly [number, number];
}

/** Any other question: an equation with a gap, in the plain form. */
export interface Equation {
  readonly operator: 'equation';
  /** Always empty. */
  readonly operands: readonly number[];
  /** Such as `1/5 + 2/5 = ?`. */
  readonly text: string;
  /** Such as `3/5`. */
  readonly answer: string;
}

/** What a typed answer replies to. */
export type Sum = Problem | Equation;

/** Makes an equation from its plain form and its answer. */
export function equation(text: string, answer: string): Equation {
  return { operator: 'equation', operands: [], text, answer };
}

/** Something a child knows or lacks: a sum, or the ways to make one Puzzle Number. */
export type Fact = Sum | { readonly operator: 'bond'; readonly operands: readonly [number] };

/** The numbers that a times table is multiplied by. */
export const TABLE_SPAN: Span = [1, 12];

/** The result of a problem. For an equation, the number nearest to its answer, without any remainder. */
export function solve(sum: Sum): number {
  if (sum.operator === 'equation') return answerValue(sum.answer);
  const [a, b] = sum.operands;
  return { add: a + b, subtract: a - b, multiply: a * b, divide: a / b }[sum.operator];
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

/** A fact's name, such as `multiply_7_8`, `bond_12` or `equation_3.4 × 10 = ?_34`. */
export function factId(fact: Fact): string {
  return [fact.operator, ...(fact.operator === 'equation' ? [fact.text, fact.answer] : fact.operands)].join('_');
}

/** A fact in the one form under which it is counted and remembered. */
export function standardFact(fact: Fact): Fact {
  return isProblem(fact) ? problemFact(fact) : fact;
}

/** Whether a fact is a two-number problem. */
export function isProblem(fact: Fact): fact is Problem {
  return fact.operator !== 'bond' && fact.operator !== 'equation';
}
