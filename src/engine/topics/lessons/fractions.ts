// The lessons of fractions and percentages.
import { gcd } from '../digits';
import { smallestPlace } from './decimals';
import { given, operatorIn, signIn, tidy, wanted, type Lesson, type Taught } from './lesson';
import type { Fraction, SharePicture } from '../../questions/equation-picture';

/** Finds one part, and then as many as are asked for. */
function sharing(whole: number, [top, bottom]: Fraction): string[] {
  return [`${whole} ÷ ${bottom} = ?`, ...(top > 1 ? [`${whole / bottom} × ${top} = ?`] : [])];
}

/** The bar of a question such as `3/4 of 24`. */
function shareBar({ text, answer }: Taught, whole: number, [shaded, parts]: Fraction): SharePicture {
  return { kind: 'share', whole: given(whole), parts, shaded, taken: wanted(answer), share: text.split(' ')[0] };
}

/** Divides by the bottom, and multiplies by the top. */
export const fractionOf: Lesson = question => {
  const [top, bottom, whole] = question.numbers;
  return {
    name: top > 1 ? 'ShareAndTake' : 'Share',
    numbers: top > 1 ? [whole, bottom, top] : [whole, bottom],
    steps: sharing(whole, [top, bottom]),
    picture: shareBar(question, whole, [top, bottom]),
  };
};

/** Adds or subtracts the tops, once the bottoms are the same. */
export const addingFractions: Lesson = ({ text, numbers: [a, b, c, d] }) => {
  const sign = signIn(text);
  const fractions = [
    [a, b],
    [c, d],
  ] as const;
  const common = (b * d) / gcd(b, d);
  const picture = { kind: 'fractionSum', operator: operatorIn(text), fractions, common } as const;
  if (b === d) return { name: sign === '+' ? 'AddTops' : 'SubtractTops', steps: [`${a} ${sign} ${c} = ?`], picture };
  const [x, y] = fractions.map(([top, bottom]) => (top * common) / bottom);
  const renamed = fractions
    .filter(([, bottom]) => bottom < common)
    .map(([top, bottom]) => `${top}/${bottom} = ?/${common}`);
  const top = sign === '+' ? x + y : x - y;
  const simplified = gcd(top, common) > 1 ? [`${top}/${common} = ?/${common / gcd(top, common)}`] : [];
  return {
    name: 'SameBottoms',
    steps: [...renamed, `${x}/${common} ${sign} ${y}/${common} = ?/${common}`, ...simplified],
    picture,
  };
};

/** Sees what was done to one number of a fraction, and does it to the other. */
export const scalingFractions: Lesson = ({ text, numbers: [top, bottom, to], answer }) => {
  const asked = text.endsWith('?') ? 'bottom' : 'top';
  const [from, other] = asked === 'top' ? [bottom, top] : [top, bottom];
  const [name, sign, by] =
    to > from ? (['ScaleUp', '×', to / from] as const) : (['ScaleDown', '÷', from / to] as const);
  return {
    name,
    numbers: [by],
    steps: [`${from} ${sign} ${by} = ?`, `${other} ${sign} ${by} = ?`],
    picture: {
      kind: 'equalFractions',
      fractions: [[top, bottom], asked === 'top' ? [answer, to] : [to, answer]],
      asked,
    },
  };
};

/** Takes a half, some quarters or a tenth, and builds any other percentage from 10%. */
export const percentageOf: Lesson = question => {
  const [percent, whole] = question.numbers;
  if (percent % 25 === 0 || percent === 10) {
    const fraction = [percent / gcd(percent, 100), 100 / gcd(percent, 100)] as const;
    const steps = [`${percent}% = ?/${fraction[1]}`, ...sharing(whole, fraction)];
    return { name: 'AsFraction', steps, picture: shareBar(question, whole, fraction) };
  }
  const tenth = whole / 10;
  const building: Readonly<Record<number, string[]>> = {
    5: [`${tenth} ÷ 2 = ?`],
    15: [`5% of ${whole} = ?`, `${tenth} + ${tenth / 2} = ?`],
  };
  return {
    name: 'TenPercent',
    steps: [`10% of ${whole} = ?`, ...(building[percent] ?? [`${tenth} × ${percent / 10} = ?`])],
    picture: shareBar(question, whole, [percent / 10, 10]),
  };
};

/** Goes from one form to another by way of hundredths, or of tenths where there is no percentage. */
export const equivalents: Lesson = ({ text, numbers, answer }) => {
  const [from, to] = text.split(' = ');
  const isToFraction = to !== '?%';
  const hundredths = isToFraction ? (100 * answer) / numbers[1] : answer;
  const [cells, name] = text.includes('%') ? ([100, 'PerCent'] as const) : smallestPlace(text);
  const [shaded, parts] = [tidy((hundredths * cells) / 100), 100 / gcd(hundredths, 100)];
  const scaled = from.includes('/') ? [`${parts} × ? = 100`, `${numbers[0]} × ${100 / parts} = ?`] : [];
  const simplified = isToFraction && parts < cells ? [`${shaded}/${cells} = ${to}`] : [];
  return {
    name,
    steps: [...scaled, `${from} = ?/${cells}`, ...simplified],
    picture: { kind: 'whole', cells, shaded, given: from, wanted: to, answer: `${answer}`, parts },
  };
};
