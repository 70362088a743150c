// The lessons of counting, place value, rounding and negative numbers.
import { signIn, tidy, type Board, type Lesson } from './lesson';

/** Counts on from a full row or a full frame. */
export const counting: Lesson = ({ numbers: [count] }) => {
  const full = count > 10 ? 10 : 5;
  if (count <= full)
    return { name: 'CountEach', steps: [], picture: { kind: 'counters', groups: [count], isCounted: true } };
  return {
    name: full === 10 ? 'FromTen' : 'FromFive',
    steps: [`${full} + ${count - full} = ?`],
    picture: { kind: 'counters', groups: [full, count - full], isCounted: true },
  };
};

/** Builds a number from its hundreds, tens and ones, or takes it apart into them. */
export const placeValue: Lesson = ({ text, numbers, answer }) => {
  const asked = text.split(/ [+=] /).indexOf('?');
  const rows = [...numbers.slice(0, asked), answer, ...numbers.slice(asked)];
  const [hundreds, tens, ones, whole] = rows;
  const picture = { kind: 'chart', rows, asked } as const;
  const steps = [`${hundreds} + ${tens} = ?`, `${hundreds + tens} + ${ones} = ?`];
  return answer === whole
    ? { name: 'JoinPlaces', steps, picture }
    : { name: 'SplitPlaces', numbers: [whole], steps: steps.reverse(), picture };
};

/** Finds halfway between the round numbers on each side. */
export const rounding: Lesson = ({ numbers: [number, unit] }) => {
  const below = Math.floor(number / unit);
  const [low, halfway, high] = [0, 0.5, 1].map(share => tidy((below + share) * unit));
  return {
    name: number < halfway ? 'BeforeHalfway' : number > halfway ? 'PastHalfway' : 'AtHalfway',
    numbers: [number],
    steps: [`half of ${unit} = ?`, `${low} + ${unit / 2} = ?`],
    picture: { kind: 'rounding', number, marks: [low, halfway, high] },
  };
};

/** Moves along a number line, with a stop at 0. Where both ends are below 0, it finds how far below. */
export const negatives: Lesson = ({ text, numbers: [a, b], answer }) => {
  const from = text.startsWith('−') ? -a : a;
  const sign = signIn(text);
  const board = (name: Board['name'], ...steps: string[]): Board => ({
    name,
    steps,
    picture: { kind: 'signed', from, to: answer },
  });
  if (from * answer < 0) return board('ThroughZero', `${from} ${sign} ${a} = ?`, `0 ${sign} ${b - a} = ?`);
  return sign === '+' ? board('TowardsZero', `${a} − ${b} = ?`) : board('BelowZero', `${a} + ${b} = ?`);
};
