// Strategies for multiplication and division. Their steps are the working: `factStrategy` adds the question itself.
import type { Problem } from './facts';
import type { ArrayPicture, GridPicture } from './picture';
import type { Question } from './question';
import { addingUp, placeValues, step, sumOf, unitOf, type Picture, type Working } from './strategy';

/** The most rows or columns of dots. */
const LARGEST_DRAWN = 12;
/** The most boxes in a grid, and the most columns in a chart. */
const [MOST_BOXES, MOST_PLACES] = [3, 7];

/** Within the tables, a strategy works on whichever factor comes first here. */
const EASIEST_FIRST = [10, 2, 11, 5, 3, 4, 9, 12, 6, 7, 8];

type Times = (factor: number) => Question<Problem>;

function array(groups: number[], columns: number, more?: Partial<ArrayPicture>): ArrayPicture {
  return { kind: 'array', groups, spareRows: 0, columns, ...more };
}

function grid(parts: number[], by: number, more?: Partial<GridPicture>): Picture | null {
  return parts.length <= MOST_BOXES ? { kind: 'grid', parts, by, ...more } : null;
}

/** Lots of some size: as rows of dots where they fit, and otherwise as a grid. */
function lotsOf(lots: number[], size: number, isCountAsked: boolean): Picture | null {
  const count = sumOf(lots);
  return count * size === 0 || Math.max(count, size) <= LARGEST_DRAWN
    ? array(lots, size, isCountAsked ? { asked: 'rows' } : {})
    : grid(lots, size, isCountAsked ? { asked: 'parts' } : {});
}

const isPowerOfTen = (number: number): boolean => number > 1 && number === unitOf(number);

/** A factor as a sum of easier ones: 7 is 5 and 2, and 47 is 40 and 7. */
function easierFactors(factor: number): number[] {
  if (factor >= 10) return placeValues(factor);
  return factor > 5 ? [5, factor - 5] : [2, factor - 2];
}

/** How to multiply or divide by 10, 100 or 1000. */
function movingDigits(from: number, to: number, power: number): Working {
  const shift = Math.sign(to - from) * (`${power}`.length - 1);
  const picture: Picture | null =
    Math.max(from, to) < 10 ** MOST_PLACES ? { kind: 'chart', rows: [from, to], shift } : null;
  return { name: shift > 0 ? 'MoveLeft' : 'MoveRight', numbers: [power], steps: [], picture };
}

/** How to multiply by a factor with only one digit that is not 0: 300 is 3 times 100. */
function scaling(factor: number, other: number, times: Times): Working {
  const unit = unitOf(factor);
  const digit = factor / unit;
  const picture = other <= LARGEST_DRAWN ? array([other], digit, { unit }) : grid([factor], other);
  const steps = [times(digit), step('multiply', digit * other, unit)];
  return { name: 'Round', numbers: [factor, digit, unit], steps, picture };
}

function splitting(factor: number, other: number, times: Times): Working {
  const parts = easierFactors(factor);
  if (parts.length === 1) return scaling(factor, other, times);
  const steps = [...parts.map(times), ...addingUp(parts.map(part => part * other))];
  return { name: 'Split', numbers: [factor, ...parts], steps, picture: lotsOf(parts, other, false) };
}

/** How to add a number over 10 to itself: each place is doubled. */
export function doubling(number: number): Working {
  const parts = placeValues(number);
  const unit = unitOf(number);
  const twice: Times = part => step('add', part, part);
  const isRound = parts.length === 1;
  return {
    name: 'Double',
    numbers: [number],
    steps: isRound ? [twice(number / unit)] : [...parts.map(twice), ...addingUp(parts.map(part => 2 * part))],
    picture: isRound ? array([2], number / unit, { unit }) : grid(parts, 2),
  };
}

/** How to multiply within the tables, by working on `factor`. */
function tableFact(factor: number, other: number, times: Times): Working {
  const using = (name: Working['name'], numbers: number[], picture: Picture, ...steps: Working['steps']): Working => ({
    name,
    numbers,
    steps,
    picture,
  });
  const counted = array([other], factor, { counted: true });
  switch (factor) {
    case 2:
      return using('Double', [other], array([2], other), step('add', other, other));
    case 4:
      return using('DoubleTwice', [other], array([2, 2], other), times(2), step('add', 2 * other, 2 * other));
    case 5:
      return other < 10
        ? using('Fives', [], counted)
        : using('Half', [], array([5], other, { spareRows: 5 }), times(10), step('divide', 10 * other, 2));
    case 9:
      return using(
        'Nine',
        [other],
        array([9], other, { spareRows: 1 }),
        times(10),
        step('subtract', 10 * other, other),
      );
    case 10:
      return using('Tens', [], counted);
    default:
      return splitting(factor, other, times);
  }
}

/** How to multiply two numbers. The steps keep the factors in the order of the question. */
export function multiplyingStrategy(a: number, b: number): Working {
  const [large, small] = a < b ? [b, a] : [a, b];
  if (small === 0) return { name: 'Zero', numbers: [], steps: [], picture: array([a], b) };
  if (small === 1) return { name: 'TimesOne', numbers: [], steps: [], picture: lotsOf([a], b, false) };
  const isInTables = large <= LARGEST_DRAWN;
  const factor = isInTables
    ? (EASIEST_FIRST.find(easy => easy === a || easy === b) as number)
    : ([b, a].find(isPowerOfTen) ?? large);
  const other = factor === a ? b : a;
  const times: Times = n => (factor === a ? step('multiply', n, b) : step('multiply', a, n));
  if (isInTables) return tableFact(factor, other, times);
  return isPowerOfTen(factor) ? movingDigits(other, a * b, factor) : splitting(factor, other, times);
}

/** How to divide where the answer is past the tables, and has more than one digit that is not 0, or is round. */
function dividingLarge(divisor: number, quotient: number): Working {
  const whole = divisor * quotient;
  const lots = placeValues(quotient);
  if (lots.length > 1) {
    const parts = lots.map(lot => lot * divisor);
    const steps = [...parts.map(part => step('divide', part, divisor)), ...addingUp(lots)];
    return { name: 'Split', numbers: [whole, ...parts], steps, picture: lotsOf(lots, divisor, true) };
  }
  const unit = unitOf(quotient);
  const digit = quotient / unit;
  return {
    name: 'Round',
    numbers: [whole, whole / unit, unit],
    steps: [step('divide', whole / unit, divisor), step('multiply', digit, unit)],
    picture:
      divisor <= LARGEST_DRAWN ? array([divisor], digit, { unit, asked: 'columns' }) : lotsOf(lots, divisor, true),
  };
}

/** How to divide: by the times fact, or past the tables by place value. */
export function dividingStrategy(divisor: number, quotient: number): Working {
  const picture = lotsOf([quotient], divisor, true);
  if (divisor === 1) return { name: 'DivideOne', numbers: [], steps: [], picture };
  if (quotient > 0 && isPowerOfTen(divisor) && Math.max(divisor, quotient) > LARGEST_DRAWN)
    return movingDigits(divisor * quotient, quotient, divisor);
  if (quotient > LARGEST_DRAWN) return dividingLarge(divisor, quotient);
  return {
    name: 'TimesFact',
    numbers: [],
    steps: [step('multiply', quotient, divisor, 'first')],
    picture: picture?.kind === 'array' ? { ...picture, counted: true } : picture,
  };
}

/** How to find how many times `part`, which is over 1, goes into a number. */
export function goingInto(part: number, count: number): Working {
  const { picture, ...dividing } = dividingStrategy(part, count);
  if (dividing.name !== 'TimesFact')
    return {
      ...dividing,
      steps: dividing.steps.length > 0 ? dividing.steps : [step('divide', part * count, part)],
      picture,
    };
  const numbers = [part, part * count];
  // The times fact is the question itself, so a long count is made from two easy ones.
  const lots = count > 5 ? easierFactors(count) : [];
  if (lots.length < 2) return { name: 'GoesInto', numbers, steps: [], picture };
  const steps = [...lots.map(lot => step('multiply', lot, part)), ...addingUp(lots)];
  return { name: 'GoesInto', numbers, steps, picture: lotsOf(lots, part, true) };
}
