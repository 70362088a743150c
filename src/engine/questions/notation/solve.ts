// Finds the one number that fills the gap of an equation.
import { cubeRoot, floor, isNatural, toDecimal, type Exact } from '../../core/exact';
import { evaluate, written } from './evaluate';
import { MAX_PLACES } from '../limits';
import { compound, everyPart, GAP, gapsIn, is, type Compound, type Expression } from './expression';
import { refuse } from './refusal';

const isZero = (expression: Expression): boolean => evaluate(expression).top === 0n;

/** What the part of a compound that holds the gap must equal, when the compound equals `target`. */
function undo({ form, parts }: Compound, isLeft: boolean, target: Expression): Expression {
  const known = parts[Number(isLeft)];
  switch (form) {
    case 'add':
    case 'mixed':
      return compound('subtract', target, known);
    case 'subtract':
      return isLeft ? compound('add', target, known) : compound('subtract', known, target);
    case 'multiply':
    case 'of':
      if (isZero(known)) refuse(isZero(target) ? 'many-answers' : 'no-answer');
      return compound('divide', target, known);
    case 'divide':
    case 'fraction':
      if (isLeft) return isZero(known) ? refuse('zero-divisor') : compound('multiply', target, known);
      if (isZero(known) || isZero(target)) refuse(isZero(known) && isZero(target) ? 'many-answers' : 'no-answer');
      return compound('divide', known, target);
    case 'half':
      return compound('double', target);
    case 'double':
      return compound('half', target);
    case 'negative':
      return compound('negative', target);
    case 'percent':
      return compound('multiply', target, '100');
    case 'brackets':
      return target;
    case 'cube':
      return written(cubeRoot(evaluate(target)) ?? refuse('no-answer'), false);
    case 'square':
      // A positive number is the square of a negative one too.
      return isZero(target) ? '0' : refuse(evaluate(target).top < 0n ? 'no-answer' : 'many-answers');
    default:
      return refuse('many-answers');
  }
}

function isolate(side: Expression, target: Expression): Expression {
  if (typeof side === 'string') return target;
  const isLeft = gapsIn(side.parts[0]) > 0;
  return isolate(side.parts[Number(!isLeft)], undo(side, isLeft, target));
}

/** The four numbers of a division with a remainder, or null for any other equation. */
export function remainderParts({ parts: [left, right] }: Compound): readonly Expression[] | null {
  if (!is(right, 'remainder')) return is(left, 'remainder') ? refuse('unreadable') : null;
  return is(left, 'divide') ? [...left.parts, ...right.parts] : refuse('unreadable');
}

/** The sum that gives the one gap of an equation: `12 − 5` for `12 = ? + 5`. */
export function sumForGap(equation: Compound): Expression {
  const [whole, divisor, times, rest] = remainderParts(equation) ?? [];
  const [left, right] = whole ? [whole, compound('add', compound('multiply', divisor, times), rest)] : equation.parts;
  return gapsIn(left) > 0 ? isolate(left, right) : isolate(right, left);
}

/** The compound that has the gap as one of its own parts. */
export function aroundGap(equation: Compound): Compound {
  return everyPart(equation).find(part => typeof part !== 'string' && part.parts.includes(GAP)) as Compound;
}

/** Whether an equation's numbers are written as fractions, so that its answer and its steps are too. */
export function usesFractions(equation: Compound): boolean {
  const all = everyPart(equation);
  const { form, parts } = aroundGap(equation);
  if (form === 'of' && parts[0] === GAP) return true;
  const hasDecimal = all.some(part => typeof part === 'string' && part.includes('.'));
  return !hasDecimal && form !== 'percent' && all.some(part => is(part, 'fraction'));
}

function quotientAndRemainder([whole, divisor]: readonly Expression[]): Expression {
  const times = written(floor(evaluate(compound('divide', whole, divisor))), false);
  if (![whole, divisor].every(part => isNatural(evaluate(part)))) refuse('not-whole');
  const rest = evaluate(compound('subtract', whole, compound('multiply', divisor, times)));
  return compound('remainder', times, written(rest, false));
}

function checkRemainder(parts: readonly Expression[], gap: Exact): void {
  const values = parts.map(part => evaluate(part, gap));
  if (!values.every(isNatural) || values[3].top >= values[1].top) refuse('not-whole');
}

/** The answer to an equation with a gap. It refuses one that has none, or more than one. */
export function solveEquation(equation: Compound): Expression {
  const parts = remainderParts(equation);
  const gaps = gapsIn(equation);
  if (parts && gaps === 2 && parts[2] === GAP && parts[3] === GAP) return quotientAndRemainder(parts);
  if (gaps > 1) refuse('many-answers');
  const value = evaluate(sumForGap(equation));
  if (parts) checkRemainder(parts, value);
  const { form } = aroundGap(equation);
  if (form === 'fraction' && !isNatural(value)) refuse('not-whole');
  const asFraction = usesFractions(equation);
  const mayBeFraction = asFraction || (form !== 'percent' && everyPart(equation).some(part => is(part, 'fraction')));
  if (!mayBeFraction && !toDecimal(value, MAX_PLACES)) refuse('endless');
  return written(value, asFraction);
}
