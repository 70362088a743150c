// The lessons of remainders, powers and the order of operations.
import { given, partsAndWhole, signIn, wanted, type Board, type Lesson, type Taught } from './lesson';

/** Makes as many groups as it can, and sees what is left. */
export const remainders: Lesson = ({ numbers: [total, size], answer: groups }) => ({
  name: 'LeftOver',
  numbers: [size],
  steps: [`${groups} × ${size} = ?`, `${total} − ${groups * size} = ?`],
  picture: { kind: 'groups', total, size },
});

/** Writes a square or a cube out as a product. */
export const powers: Lesson = ({ text, numbers }) => {
  const [edge] = numbers;
  const square = `${edge} × ${edge} = ?`;
  return text.includes('²')
    ? {
        name: 'Squared',
        numbers,
        steps: [square],
        picture: { kind: 'array', groups: [edge], spareRows: 0, columns: edge },
      }
    : { name: 'Cubed', numbers, steps: [square, `${edge * edge} × ${edge} = ?`], picture: { kind: 'cube', edge } };
};

/** What is in the brackets is one amount, which is repeated or shared out. */
function bracketsFirst({ text, numbers, answer }: Taught): Board {
  const [before, inside, after] = text.split(/[()]/);
  const [a, b, parts] = before ? [numbers[1], numbers[2], numbers[0]] : numbers;
  const amount = { value: signIn(inside) === '+' ? a + b : a - b, text: inside };
  const [whole, taken] = after.includes('÷') ? [amount, wanted(answer)] : [wanted(answer), amount];
  return {
    name: 'BracketsFirst',
    steps: [`${inside} = ?`, `${before}${amount.value}${after}`],
    picture: { kind: 'share', whole, parts, shaded: 1, taken },
  };
}

/** The product or quotient is one amount, which is added or taken away. */
function timesFirst({ text, numbers: [a, b, c], answer }: Taught): Board {
  const amount = text.includes('×') ? { value: b * c, text: `${b} × ${c}` } : { value: b / c, text: `${b} ÷ ${c}` };
  return {
    name: 'TimesFirst',
    steps: [`${amount.text} = ?`, `${a} ${signIn(text)} ${amount.value} = ?`],
    picture: partsAndWhole(given(a), signIn(text), amount, answer),
  };
}

/** Works out first the part that comes first. */
export const order: Lesson = question => (question.text.includes('(') ? bracketsFirst : timesFirst)(question);
