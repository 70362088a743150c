// Strategies for addition and subtraction. Their steps are the working: `factStrategy` adds the question itself.
import type { Problem } from './facts';
import { MAX_COUNTERS } from './limits';
import type { Question } from './question';
import { addingUp, placeValues, runningTotals, step, sumOf, unitOf, type Picture, type Working } from './strategy';
import { doubling } from './times-strategies';

type Direction = 'add' | 'subtract';

/** The most jumps that fit on a number line. */
const MOST_JUMPS = 3;
/** This many can be counted one by one. */
const FEW = 3;

const moved = (operator: Direction, start: number, amount: number): number =>
  operator === 'add' ? start + amount : start - amount;

/** How far a number can move in some place before the next place changes: 346 has 60 to go up, and 40 to go down. */
function roomIn(operator: Direction, number: number, unit: number): number {
  const worth = (number % (10 * unit)) - (number % unit);
  return operator === 'add' ? 10 * unit - worth : worth;
}

/** Cuts a move into a jump for each place. The last is cut again at any ten or hundred that it passes. */
function jumpsOf(operator: Direction, start: number, amount: number): number[] {
  const jumps = placeValues(amount);
  const last = jumps[jumps.length - 1];
  const room = roomIn(operator, moved(operator, start, amount - last), unitOf(last));
  return jumps.length < MOST_JUMPS && room > 0 && room < last ? [...jumps.slice(0, -1), room, last - room] : jumps;
}

/** Cuts a gap into jumps that land on the next ten, the next hundred and so on, and then one for what is left. */
function jumpsUp(from: number, to: number): number[] {
  const room = roomIn('add', from, unitOf(from));
  // From 12 to 22 is one jump of ten.
  const isOneJump = from + room >= to || unitOf(to - from) > unitOf(from);
  return isOneJump ? [to - from] : [room, ...jumpsUp(from + room, to)];
}

function columns(operator: Direction, a: number, b: number): Picture {
  return { kind: 'chart', rows: [a, b, moved(operator, a, b)], operator };
}

/** The working for one jump that lands on a ten or a hundred, or that starts from one. */
function oneJump(operator: Direction, start: number, amount: number): Question<Problem>[] {
  const unit = unitOf(amount);
  const rest = start % unit;
  if (rest > 0) return [step(operator, start - rest, amount), step('add', moved(operator, start - rest, amount), rest)];
  const ten = 10 * unit;
  return operator === 'subtract' && start > ten
    ? [step(operator, ten, amount), step('add', start - ten, ten - amount)]
    : [];
}

/** Counts on or back from `start` by `amount`, which is not 0. */
function counting(operator: Direction, start: number, amount: number): Working {
  const isFew = start < 10 && amount <= FEW && moved(operator, start, amount) <= 10;
  const jumps = isFew ? Array<number>(amount).fill(1) : jumpsOf(operator, start, amount);
  const stops = runningTotals([start, ...jumps.map(jump => moved(operator, 0, jump))]);
  const picture: Picture = jumps.length > MOST_JUMPS ? columns(operator, start, amount) : { kind: 'line', stops };
  const steps =
    jumps.length > 1 ? jumps.map((jump, i) => step(operator, stops[i], jump)) : oneJump(operator, start, amount);
  if (!isFew && amount < 10 && jumps.length > 1) return { name: 'MakeTen', numbers: [stops[1]], steps, picture };
  return { name: operator === 'add' ? 'CountOn' : 'CountBack', numbers: [start, amount], steps, picture };
}

/** The working when only the ones, only the tens or only the hundreds change. */
function onePlace(operator: Direction, start: number, amount: number): Working | undefined {
  const unit = unitOf(amount);
  const name = ({ 1: 'OnesOnly', 10: 'TensOnly', 100: 'HundredsOnly' } as const)[unit];
  const worth = roomIn('subtract', start, unit);
  const result = moved(operator, worth, amount);
  if (!name || start < 10 || amount >= 10 * unit || result < 0 || result >= 10 * unit) return undefined;
  const scale = worth === start ? unit : 1;
  const steps = worth > 0 ? [step(operator, worth / scale, amount / scale)] : [];
  return { name, numbers: [], steps, picture: columns(operator, start, amount) };
}

/** How to move from `start` by `amount`, where no special case helps. */
function moving(operator: Direction, start: number, amount: number): Working {
  const picture: Picture = { kind: 'line', stops: [start, moved(operator, start, amount)] };
  if (amount === 0) return { name: 'Same', numbers: [start], steps: [], picture: columns(operator, start, 0) };
  if (amount === 1) return { name: operator === 'add' ? 'OneMore' : 'OneLess', numbers: [start], steps: [], picture };
  if (operator === 'add' && start > 10 && (start % 10) + amount === 10 && amount < 10)
    return {
      name: 'Ones',
      numbers: [],
      steps: [step('add', 10 - amount, amount), step('add', start + amount - 10, 10)],
      picture,
    };
  return onePlace(operator, start, amount) ?? counting(operator, start, amount);
}

function addingUnequal(a: number, b: number): Working {
  const [large, small] = a < b ? [b, a] : [a, b];
  const isNearDouble = large === small + 1 && small >= FEW && large < 9;
  const working: Working = isNearDouble
    ? { name: 'NearDouble', numbers: [small], steps: addingUp([small, small, 1]), picture: null }
    : moving('add', large, small);
  const picture: Picture | null =
    a + b <= MAX_COUNTERS
      ? { kind: 'frames', groups: [large, small], ...(isNearDouble && { apart: true }) }
      : working.picture;
  if (a > b || small === 0 || isNearDouble) return { ...working, picture };
  if (working.name === 'MakeTen') return { ...working, picture };
  // Where the working is short, the sum is also written the other way round.
  const steps = working.steps.length < 2 ? [...working.steps, step('add', large, small)] : working.steps;
  return { name: 'LargerFirst', numbers: [large], steps, picture };
}

/** How to add two numbers. It starts from the larger. */
export function addingStrategy(a: number, b: number): Working {
  if (a !== b || a === 0) return addingUnequal(a, b);
  if (a + b > MAX_COUNTERS) return doubling(a);
  return { name: 'Double', numbers: [a], steps: [], picture: { kind: 'frames', groups: [a, a], apart: true } };
}

/** How to find the gap between two numbers, by counting up from the smaller. Undefined if it takes too many jumps. */
export function countingUp(from: number, to: number): Working | undefined {
  const jumps = jumpsUp(from, to);
  // The longest lesson is worth it only for a bond to a round number, such as 1000.
  if (jumps.length > (placeValues(to).length > 1 ? 2 : MOST_JUMPS)) return undefined;
  const stops = runningTotals([from, ...jumps]);
  const steps = jumps.map((jump, i) => step('add', stops[i], jump, 'second'));
  const unit = unitOf(from);
  // 74 to 80, and 400 to 1000, are both the bond of 4 and 6.
  const digit = (to - from) / unit;
  if (to - from === roomIn('add', from, unit) && to > 10) steps.unshift(step('add', 10 - digit, digit, 'second'));
  const picture: Picture = { kind: 'line', stops, asked: 'gap' };
  return { name: 'CountUp', numbers: [from, to], steps: [...steps, ...addingUp(jumps)], picture };
}

/** How to find what a number lacks to make a whole of up to 20, on ten-frames. */
export function fillingUp(known: number, whole: number): Working {
  const picture: Picture = { kind: 'frames', groups: [known, whole - known], asked: 'second' };
  if (known < 10 && whole > 10) {
    const [first, rest] = [10 - known, whole - 10];
    const steps = [step('add', known, first, 'second'), step('add', 10, rest, 'second'), step('add', first, rest)];
    return { name: 'CountUp', numbers: [known, whole], steps, picture };
  }
  const steps = known > 10 ? [step('add', known - 10, whole - known, 'second')] : [];
  return { name: 'Fill', numbers: [whole], steps, picture };
}

/** Whether counting up from `b` to `a` is much less far than counting back `b`, or less far and in no more jumps. */
function isShorterUp(a: number, b: number): boolean {
  const gap = a - b;
  if (gap === 0 || gap >= b) return false;
  const up = sumOf(jumpsUp(b, a).map(jump => placeValues(jump).length));
  return FEW * gap <= b || up <= jumpsOf('subtract', a, b).length;
}

/** How to take `b` from `a`: by counting up where that is shorter, and otherwise by taking away. */
export function subtractingStrategy(a: number, b: number): Working {
  const up = isShorterUp(a, b) && countingUp(b, a);
  if (up) return up;
  const working: Working =
    a === b && b > 0
      ? { name: 'TakeAll', numbers: [], steps: [], picture: { kind: 'line', stops: [a, 0] } }
      : moving('subtract', a, b);
  return a <= MAX_COUNTERS ? { ...working, picture: { kind: 'frames', groups: [a - b, b], asked: 'first' } } : working;
}
