// Strategies for addition and subtraction.
import { MAX_COUNTERS } from './limits';
import { addingUp, placeValues, runningTotals, step, type Picture, type Strategy } from './strategy';

const LONGEST_LINE = 100;
/** This many can be counted one by one. */
const FEW = 3;
/** A gap of this many can be counted on one hand. */
const FINGERS = 5;

/** Some ones as smaller jumps. */
function smallJumps(ones: number): number[] {
  if (ones <= FEW) return Array<number>(ones).fill(1);
  return ones > 5 ? [5, ones - 5] : [2, ones - 2];
}

/** Cuts a move from `start` into jumps: the hundreds, the tens, then the ones, with a stop on any ten that they pass. */
function jumpsOf(start: number, amount: number, forward: boolean): number[] {
  const ones = amount % 10;
  const toTen = forward ? 10 - (start % 10) : start % 10;
  const large = placeValues(amount - ones);
  if (toTen > 0 && ones > toTen) return [...large, toTen, ones - toTen];
  return large.length > 0 ? placeValues(amount) : smallJumps(ones);
}

function line(stops: number[]): Picture | null {
  return Math.max(...stops) <= LONGEST_LINE ? { kind: 'line', stops } : null;
}

/** Counts on or back from `start` by `amount`. */
function counting(operator: 'add' | 'subtract', start: number, amount: number): Strategy {
  const forward = operator === 'add';
  const jumps = jumpsOf(start, amount, forward);
  const stops = runningTotals([start, ...jumps.map(jump => (forward ? jump : -jump))]);
  const picture = line(stops);
  if (amount === 0) return { name: 'Same', numbers: [start], steps: [step(operator, start, 0)], picture };
  const steps = jumps.map((jump, i) => step(operator, stops[i], jump));
  if (amount < 10 && jumps.length > 1 && stops[1] % 10 === 0)
    return { name: 'MakeTen', numbers: [stops[1]], steps, picture };
  return { name: forward ? 'CountOn' : 'CountBack', numbers: [start, amount], steps, picture };
}

/** How to add two numbers. It starts from the larger. */
export function addingStrategy(a: number, b: number): Strategy {
  const [large, small] = a < b ? [b, a] : [a, b];
  const ones = large % 10;
  const strategy = counting('add', large, small);
  const picture: Picture | null = a + b <= MAX_COUNTERS ? { kind: 'frames', groups: [large, small] } : strategy.picture;
  if (large < 10 || small === 0 || ones + small > 10) return { ...strategy, picture };
  const drawn = a + b <= MAX_COUNTERS ? picture : line([large, a + b]);
  const last = step('add', large - ones, ones + small);
  return ones > 0
    ? { name: 'Ones', numbers: [], steps: [step('add', ones, small), last], picture: drawn }
    : { name: 'CountOn', numbers: [large, small], steps: [last], picture: drawn };
}

/** How to find the gap between two numbers, by counting up from the smaller. */
export function countingUp(from: number, to: number): Strategy {
  const gap = to - from;
  const jumps = jumpsOf(from, gap, true);
  const steps =
    gap <= FINGERS || jumps.length < 2
      ? [step('add', from, gap, 'second')]
      : [...addingUp([from, ...jumps]), ...addingUp(jumps)];
  return { name: 'CountUp', numbers: [from, to], steps, picture: line(runningTotals([from, ...jumps])) };
}

/** How to take `b` from `a`. Numbers that are close together are counted up. */
export function subtractingStrategy(a: number, b: number): Strategy {
  const gap = a - b;
  if (gap === 0 && b > 0)
    return { name: 'CountBack', numbers: [a, b], steps: [step('subtract', a, b)], picture: line([a, 0]) };
  return gap <= FEW && b > FEW ? countingUp(b, a) : counting('subtract', a, b);
}
