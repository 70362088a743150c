// The lessons of adding and subtracting whole numbers.
import { given, partsAndWhole, signIn, wanted, type Lesson } from './lesson';

/** Starts with two numbers that make 10, or with a double, or else with the biggest. */
export const addingThree: Lesson = ({ numbers }) => {
  const [a, b, c] = numbers;
  const orders = [numbers, [a, c, b], [b, c, a]];
  const toTen = orders.find(([x, y]) => x + y === 10);
  const double = orders.find(([x, y]) => x === y);
  const groups = toTen ?? double ?? [...numbers].sort((x, y) => y - x);
  const [first, second, third] = groups;
  return {
    name: toTen ? 'PairToTen' : double ? 'DoubleFirst' : 'BiggestFirst',
    numbers: toTen?.slice(0, 2),
    steps: [`${first} + ${second} = ?`, `${first + second} + ${third} = ?`],
    picture: { kind: 'counters', groups, isCounted: false },
  };
};

/** Works out the side without the gap, and makes the other side worth as much. */
export const balancing: Lesson = ({ text, numbers, answer }) => {
  const [left, right] = text
    .split(' = ')
    .map(side => side.split(' + ').map(part => (part === '?' ? wanted(answer) : given(Number(part)))));
  const [a, b, known] = left.some(part => part.isAnswer) ? [numbers[1], numbers[2], numbers[0]] : numbers;
  return {
    name: 'Balance',
    steps: [`${a} + ${b} = ?`, `${a + b} − ${known} = ?`],
    picture: { kind: 'bars', bars: [left, right] },
  };
};

/** Adds or subtracts the thousands, as if they were ones. */
export const largeNumbers: Lesson = ({ text, numbers: [a, b], answer }) => ({
  name: 'InThousands',
  steps: [`${a / 1000} ${signIn(text)} ${b / 1000} = ?`],
  picture: partsAndWhole(given(a), signIn(text), given(b), answer),
});
