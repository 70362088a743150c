import type { GridPicture } from '../../../engine/questions/picture';
import { runningTotals, sumOf } from '../../../engine/questions/strategy';
import type { Drawing, Pen } from './pen';
import { box, bracket, label, stroke, WIDTH } from './shapes';

const [LEFT, TOP, TALL] = [30, 48, 46];

/** The grid method. Brackets join several parts into their factor, and their products into the whole. */
export function grid({ i18n, maths, number, secret }: Pen, { parts, by, asked }: GridPicture): Drawing {
  const isDivision = asked === 'parts';
  const isSplit = parts.length > 1;
  // A larger part has a wider box, but not to scale, so that each has room for its numbers.
  const reached = runningTotals([0, ...parts.map((_, i) => parts.length + 1 - 0.75 * i)]);
  const xs = reached.map(share => LEFT + ((WIDTH - LEFT - 2) * share) / reached[parts.length]);
  const right = xs[parts.length];
  const tops = parts.map(part => secret(part, isDivision));
  const products = parts.map(part => secret(part * by, !isDivision));
  const boxes = parts.map((_, i) => {
    const [room, x] = [xs[i + 1] - xs[i], (xs[i] + xs[i + 1]) / 2];
    return [
      stroke('jumps', box([xs[i], TOP], room, TALL)),
      label(tops[i], [x, TOP - 11], { size: 16, room: room - 4, tone: isDivision && !isSplit && 'wanted' }),
      label(products[i], [x, TOP + TALL / 2], { size: 18, room: room - 6, tone: !isDivision && !isSplit && 'wanted' }),
    ];
  });
  const [factor, middle] = [sumOf(parts), (LEFT + right) / 2];
  return [
    i18n.text('pictureGrid', { list: i18n.list(tops), n: number(by), a: i18n.list(products) }),
    [
      boxes,
      label(maths.signs.multiply, [LEFT / 2 - 1, TOP - 11], { tone: 'minor' }),
      label(number(by), [LEFT / 2 - 1, TOP + TALL / 2], { size: 16, room: LEFT - 4 }),
      isSplit && [
        stroke('picture-line', bracket(LEFT, right, 22) + bracket(LEFT, right, TOP + TALL + 10, -4), 1.5),
        label(secret(factor, isDivision), [middle, 11], { size: 16, tone: isDivision && 'wanted' }),
        label(secret(factor * by, !isDivision), [middle, TOP + TALL + 22], { size: 16, tone: !isDivision && 'wanted' }),
      ],
    ],
  ];
}
