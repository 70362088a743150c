// The lessons of decimals.
import { range } from '../../core/numbers';
import { placeValues } from '../../questions/strategy';
import { ones } from '../digits';
import { operatorIn, signIn, tidy, type Lesson } from './lesson';

/** How many of a question's smallest place make 1, and the idea of working in that place. */
export function smallestPlace(text: string): [cells: 10 | 100, name: 'InTenths' | 'InHundredths'] {
  return /\.\d\d/.test(text) ? [100, 'InHundredths'] : [10, 'InTenths'];
}

/** Counts up to 1. A stop at the next tenth keeps the total from being 1.1. */
export const decimalBonds: Lesson = ({ text, numbers: [number], answer }) => {
  const [cells, name] = smallestPlace(text);
  const shaded = tidy(number * cells);
  const picture = { kind: 'whole', cells, shaded, given: `${number}`, wanted: '?', answer: `${answer}` } as const;
  if (cells - shaded < 10) return { name, steps: [`${shaded} + ? = ${cells}`], picture };
  const nextTenth = Math.ceil(shaded / 10) / 10;
  const jumps = `${(10 - ones(shaded)) / 100} + ${tidy(1 - nextTenth)} = ?`;
  return { name: 'NextTenth', steps: [`${number} + ? = ${nextTenth}`, `${nextTenth} + ? = 1`, jumps], picture };
};

/** Adds or subtracts the tenths or the hundredths, as if they were ones. */
export const addingDecimals: Lesson = ({ text, numbers, answer }) => {
  const [cells, name] = smallestPlace(text);
  const rows = [...numbers, answer];
  const [a, b, result] = rows.map(number => tidy(number * cells));
  return {
    name,
    steps: [`${a} ${signIn(text)} ${b} = ?`, `${result} ÷ ${cells} = ?`],
    picture: { kind: 'chart', rows, operator: operatorIn(text) },
  };
};

/** What each digit of a number is worth, without the zeros: 3.07 gives 3 and 0.07. */
const digitValues = (number: number): number[] => placeValues(tidy(100 * number)).map(value => value / 100);

/** Moves the digits one place for each 10. Where that is once, it shows each digit's move. */
export const movingDigits: Lesson = ({ text, numbers: [number, unit], answer }) => {
  const places = `${unit}`.length - 1;
  const direction = text.includes('×') ? 1 : -1;
  const moved = places > 1 ? range(0, places - 1).map(i => tidy(number * 10 ** (direction * i))) : digitValues(number);
  return {
    name: direction > 0 ? 'EachTimesTen' : 'EachOverTen',
    steps: moved.map(value => `${value} ${direction > 0 ? '×' : '÷'} 10 = ?`),
    picture: { kind: 'chart', rows: [number, answer], shift: direction * places },
  };
};

/** Uses the table's fact on tenths or hundredths, and multiplies any ones apart. */
export const timesDecimals: Lesson = ({ text, numbers: [number, by] }) => {
  const whole = Math.floor(number);
  const rest = tidy(number - whole);
  if (whole > 0)
    return {
      name: 'OnesThenTenths',
      steps: [`${whole} × ${by} = ?`, `${rest} × ${by} = ?`, `${whole * by} + ${tidy(rest * by)} = ?`],
      picture: { kind: 'grid', parts: [whole, rest], by },
    };
  const [cells, name] = smallestPlace(text);
  const columns = tidy(number * cells);
  return {
    name,
    steps: [`${columns} × ${by} = ?`, `${columns * by} ÷ ${cells} = ?`],
    picture: { kind: 'array', groups: [by], spareRows: 0, columns, unit: 1 / cells },
  };
};
