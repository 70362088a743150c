import { range } from '../../../engine/core/numbers';
import type { ChartPicture } from '../../../engine/questions/picture';
import { HIDDEN, plainNumber, type Drawing, type Pen } from './pen';
import { box, HEIGHT, label, stroke, WIDTH } from './shapes';

const [HEAD, ARROWS, CAPTION, SIGN] = [26, 26, 20, 20];

/** A number's digits, each with its power of ten. */
function digitsOf(number: number): [digit: number, power: number][] {
  const [whole, fraction = ''] = plainNumber(number).split('.');
  return [...(whole + fraction)].map((digit, i) => [Number(digit), whole.length - 1 - i]);
}

/** What a column is worth: 100, or 1 over 100. Figures need no translation, and fit where words would not. */
function heading({ number }: Pen, power: number, x: number, y: number, cell: number): Drawing[1] {
  const style = { size: 12, room: cell - 3, tone: 'minor' } as const;
  const worth = number(10 ** Math.abs(power));
  if (power >= 0) return label(worth, [x, y], style);
  return [
    label(number(1), [x, y - 6], { ...style, size: 10 }),
    stroke('picture-line', `M${x - 7} ${y}h14`, 1),
    label(worth, [x, y + 6], { ...style, size: 10 }),
  ];
}

/** A place-value chart. With a `shift`, arrows take each digit to its new column. */
export function chart(pen: Pen, { rows, shift = 0, operator, asked = rows.length - 1 }: ChartPicture): Drawing {
  const { i18n, maths, number, secret } = pen;
  const digits = rows.map(digitsOf);
  const powers = digits.flat().map(([, power]) => power);
  const [lowest, highest] = [Math.min(...powers), Math.max(...powers)];
  const columns = highest - lowest + 1;
  const margin = operator ? SIGN : 0;
  const cell = Math.min(40, (WIDTH - 2 - margin) / columns);
  const [between, below] = shift ? [ARROWS, CAPTION] : [0, 0];
  const height = Math.min(28, (HEIGHT - HEAD - between - below - 2) / rows.length);
  const left = (WIDTH + margin - columns * cell) / 2;
  const top = (HEIGHT + HEAD - between - below - rows.length * height) / 2;
  const xOf = (power: number): number => left + (highest - power + 0.5) * cell;
  const yOf = (row: number): number => top + row * (height + between);
  const everyPower = range(lowest, highest);
  const written = digits.map((row, i) => {
    const style = { size: 0.72 * height, room: cell, tone: i === asked && 'wanted' } as const;
    const y = yOf(i) + height / 2;
    if (pen.isUnsolved && i === asked)
      return [
        stroke('picture-line', box([left, yOf(i)], columns * cell, height), 1.5),
        label(HIDDEN, [(WIDTH + margin) / 2, y], style),
      ];
    return [
      stroke('picture-line', everyPower.map(power => box([xOf(power) - cell / 2, yOf(i)], cell, height)).join(''), 1.5),
      row.map(([digit, power]) => label(number(digit), [xOf(power), y], style)),
      row.some(([, power]) => power < 0) && label(number(0.5)[1], [xOf(-0.5), y], { size: 1.1 * height }),
    ];
  });
  // Zeros before the first digit, and those that drop off the end, do not move.
  const moving = digits[0].filter(
    ([, power]) => 10 ** power <= rows[0] && digits[1]?.some(([, place]) => place === power + shift),
  );
  const arrows = moving.map(([, power]) => {
    const [x, y] = [xOf(power + shift), yOf(1) - 3];
    return `M${xOf(power)} ${y - 20}C${xOf(power)} ${y - 8} ${x} ${y - 18} ${x} ${y}m-3.5 -5l3.5 5 3.5 -5`;
  });
  const move = `${maths.signs[shift > 0 ? 'multiply' : 'divide']} ${number(10 ** Math.abs(shift))}`;
  return [
    i18n.text('pictureChart', { list: i18n.list(rows.map((row, i) => secret(row, i === asked))) }),
    [
      everyPower.map(power => heading(pen, power, xOf(power), top - HEAD / 2, cell)),
      written,
      operator &&
        [maths.signs[operator], '='].map((sign, i) => label(sign, [left - 11, yOf(i + 1) + height / 2], { size: 18 })),
      shift !== 0 && [stroke('jumps', arrows.join('')), label(move, [WIDTH / 2, yOf(1) + height + 12])],
    ],
  ];
}
