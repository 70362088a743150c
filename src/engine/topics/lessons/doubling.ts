// The lessons of doubles and halves.
import { ones } from '../digits';
import { given, wanted, type Lesson } from './lesson';

/** Adds a small number to itself, and doubles a larger one part by part. */
export const doubling: Lesson = ({ numbers: [number], answer }) => {
  if (number <= 10)
    return {
      name: 'Twice',
      numbers: [number],
      steps: [`${number} + ${number} = ?`],
      picture: { kind: 'frames', groups: [number, number], apart: true },
    };
  const [tens, rest] = [number - ones(number), ones(number)];
  const picture = { kind: 'bars', bars: [[given(number), given(number)], [wanted(answer)]] } as const;
  if (rest === 0)
    return { name: 'InTens', steps: [`${tens / 10} + ${tens / 10} = ?`, `${tens} + ${tens} = ?`], picture };
  return {
    name: 'DoubleParts',
    steps: [`${tens} + ${tens} = ?`, `${rest} + ${rest} = ?`, `${2 * tens} + ${2 * rest} = ?`],
    picture: { ...picture, working: [tens, rest, tens, rest] },
  };
};

/** Shares a small number out, and splits a larger one into an even number of tens and the rest. */
export const halving: Lesson = ({ numbers: [number], answer }) => {
  if (number <= 20)
    return {
      name: 'Share',
      numbers: [number, 2],
      steps: [`${answer} + ${answer} = ?`],
      picture: { kind: 'share', whole: given(number), parts: 2, shaded: 1, taken: wanted(answer), hasDots: true },
    };
  const rest = number % 20;
  const tens = number - rest;
  const picture = { kind: 'bars', bars: [[given(number)], [wanted(answer), wanted(answer)]] } as const;
  if (rest === 0) return { name: 'InTens', steps: [`half of ${tens / 10} = ?`, `${answer} + ${answer} = ?`], picture };
  return {
    name: 'HalveParts',
    numbers: [number, tens, rest],
    steps: [`half of ${tens} = ?`, `half of ${rest} = ?`, `${tens / 2} + ${rest / 2} = ?`],
    picture: { ...picture, working: [tens / 2, rest / 2, tens / 2, rest / 2] },
  };
};
