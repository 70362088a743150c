// Strategies for multiplication and division.
import type { Problem } from './facts';
import type { Question } from './question';
import { addingUp, placeValues, step, type Picture, type Strategy } from './strategy';

/** The most rows or columns of dots. */
const LARGEST_DRAWN = 12;

/** A strategy works on whichever factor comes first here. Up to 2, that holds however large the other is. */
const EASIEST_FIRST = [0, 1, 10, 2, 11, 3, 4, 5, 9, 12, 6, 7, 8];

function array(groups: number[], columns: number, spareRows: number = 0): Picture | null {
  const rows = groups.reduce((sum, group) => sum + group, spareRows);
  return columns > 0 && Math.max(rows, columns) <= LARGEST_DRAWN ? { kind: 'array', groups, spareRows, columns } : null;
}

/** A factor as a sum of easier ones: 7 is 5 and 2, and 47 is 40 and 7. */
function easierFactors(factor: number): number[] {
  if (factor >= 10 || factor < 3) return placeValues(factor);
  return factor > 5 ? [5, factor - 5] : [2, factor - 2];
}

function factorToWorkOn(a: number, b: number): number {
  const large = Math.max(a, b);
  const choices = large > LARGEST_DRAWN ? EASIEST_FIRST.slice(0, EASIEST_FIRST.indexOf(2) + 1) : EASIEST_FIRST;
  return choices.find(factor => factor === a || factor === b) ?? large;
}

/** How to multiply two numbers. The steps keep the factors in the order of the question. */
export function multiplyingStrategy(a: number, b: number): Strategy {
  const factor = factorToWorkOn(a, b);
  const other = factor === a ? b : a;
  const times = (n: number): Question<Problem> => (factor === a ? step('multiply', n, b) : step('multiply', a, n));
  const picture = array([factor], other, { 0: 1, 5: 5, 9: 1 }[factor]);
  const using = (name: Strategy['name'], numbers: number[], ...steps: Question<Problem>[]): Strategy => ({
    name,
    numbers,
    steps,
    picture,
  });
  if (factor === 0) return using('Zero', [], times(0));
  if (factor === 1) return using('Same', [other], times(1));
  if (factor === 10) return { ...using('Tens', [], times(10)), picture: array([other], 10) };
  if (factor === 5) return using('Half', [], times(10), step('divide', 10 * other, 2));
  if (factor === 9) return using('Nine', [other], times(10), step('subtract', 10 * other, other));
  if (factor === 2) return { ...using('Double', [other], step('add', other, other)), picture: array([1, 1], other) };
  const parts = easierFactors(factor);
  if (parts.length > 1) {
    const steps = [...parts.map(times), ...addingUp(parts.map(part => part * other))];
    return { name: 'Split', numbers: [factor, ...parts], steps, picture: array(parts, other) };
  }
  // 300 is 3 times 100, and 100 is 10 times 10.
  const unit = 10 ** (`${factor - 1}`.length - 1);
  const rest = factor / unit;
  return using('Round', [factor, rest, unit], times(rest), step('multiply', rest * other, unit));
}

/** How to find how many times `part` goes into a number: in lots that are easy to multiply. */
export function goingInto(part: number, count: number): Strategy {
  const lots = count > 5 ? easierFactors(count) : [];
  const steps =
    lots.length > 1
      ? [...lots.map(lot => step('multiply', lot, part)), ...addingUp(lots)]
      : [step('multiply', count, part, 'first')];
  return { name: 'GoesInto', numbers: [part, part * count], steps, picture: null };
}

/** How to divide: by the times fact, or past the tables in lots. */
export function dividingStrategy(divisor: number, quotient: number): Strategy {
  if (quotient > LARGEST_DRAWN) return goingInto(divisor, quotient);
  const steps = [step('multiply', quotient, divisor, 'first')];
  return { name: 'TimesFact', numbers: [], steps, picture: array([quotient], divisor, Number(quotient === 0)) };
}
