// Finds the one number that fills the gap of an equation.
import { cubeRoot, floor, isNatural, toDecimal, type Exact } from '../../core/exact';
import { evaluate, written } from './evaluate';
import { MAX_PLACES } from '../limits';
import { compound, everyPart, GAP, gapsIn, is, type Compound, type Expression, type Form } from './expression';
import { refuse } from './refusal';

const isZero = (expression: Expression): boolean => evaluate(expression).top === 0n;

/** Refuses an equation that zero keeps from having one answer. Then every number solves it, or none does. */
const refuseZero = (isSolvedByAny: boolean): never => refuse(isSolvedByAny ? 'many-answers' : 'no-answer');

/** Gives what the part with the gap must equal, from what the compound equals and from its other part. */
type Undo = (target: Expression, known: Expression, isGapLeft: boolean) => Expression;

const undoAdding: Undo = (target, known) => compound('subtract', target, known);

const undoMultiplying: Undo = (target, known) =>
  isZero(known) ? refuseZero(isZero(target)) : compound('divide', target, known);

const undoDividing: Undo = (target, known, isGapLeft) => {
  if (isGapLeft) return isZero(known) ? refuse('zero-divisor') : compound('multiply', target, known);
  const zeros = [known, target].filter(isZero).length;
  return zeros > 0 ? refuseZero(zeros === 2) : compound('divide', known, target);
};

/** Rounding is missing, since many numbers round to the same one. */
const UNDO: Readonly<Partial<Record<Form, Undo>>> = {
  add: undoAdding,
  mixed: undoAdding,
  subtract: (target, known, isGapLeft) =>
    isGapLeft ? compound('add', target, known) : compound('subtract', known, target),
  multiply: undoMultiplying,
  of: undoMultiplying,
  divide: undoDividing,
  fraction: undoDividing,
  half: target => compound('double', target),
  double: target => compound('half', target),
  negative: target => compound('negative', target),
  percent: target => compound('multiply', target, '100'),
  brackets: target => target,
  cube: target => written(cubeRoot(evaluate(target)) ?? refuse('no-answer'), false),
  // A positive number is the square of a negative one too.
  square: target => (isZero(target) ? '0' : refuse(evaluate(target).top < 0n ? 'no-answer' : 'many-answers')),
};

function isolate(side: Expression, target: Expression): Expression {
  if (typeof side === 'string') return target;
  const isLeft = gapsIn(side.parts[0]) > 0;
  const undo = UNDO[side.form] ?? refuse('many-answers');
  return isolate(side.parts[Number(!isLeft)], undo(target, side.parts[Number(isLeft)], isLeft));
}

/** The four numbers of a division with a remainder, or null for any other equation. */
function remainderParts({ parts: [left, right] }: Compound): readonly Expression[] | null {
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
