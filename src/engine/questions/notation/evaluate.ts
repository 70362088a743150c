import { add, divide, exact, floor, fromDecimal, multiply, negate, toDecimal, type Exact } from '../../core/exact';
import { MAX_PLACES } from '../limits';
import { compound, fold, GAP, type Expression, type Form } from './expression';
import { refuse } from './refusal';

const HALF = exact(1n, 2n);

const quotient = (a: Exact, b: Exact): Exact => (b.top === 0n ? refuse('zero-divisor') : divide(a, b));
const noValue = (): never => refuse('unreadable');

const VALUES: Readonly<Record<Form, (a: Exact, b: Exact) => Exact>> = {
  add,
  subtract: (a, b) => add(a, negate(b)),
  multiply,
  divide: quotient,
  equals: noValue,
  remainder: noValue,
  // A half rounds up.
  round: (a, unit) => multiply(floor(add(quotient(a, unit), HALF)), unit),
  of: multiply,
  half: a => multiply(a, HALF),
  double: a => add(a, a),
  count: a => a,
  negative: negate,
  square: a => multiply(a, a),
  cube: a => multiply(a, multiply(a, a)),
  percent: a => divide(a, exact(100n)),
  fraction: quotient,
  mixed: add,
  brackets: a => a,
};

/** The exact value of an expression, with `gap` in its gap if it has one. */
export function evaluate(expression: Expression, gap?: Exact): Exact {
  return fold(
    expression,
    text => (text === GAP ? (gap as Exact) : fromDecimal(text)),
    ([a, b], { form }) => VALUES[form](a, b),
  );
}

/** A value as a whole number, or else as a decimal where there is one and `asFraction` is false. */
export function written(value: Exact, asFraction: boolean): Expression {
  if (value.top < 0n) return compound('negative', written(negate(value), asFraction));
  const decimal = (!asFraction || value.bottom === 1n) && toDecimal(value, MAX_PLACES);
  return decimal || compound('fraction', `${value.top}`, `${value.bottom}`);
}
