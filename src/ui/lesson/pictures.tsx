// The pictures of strategies. All are drawn in one box, so that the keys under them stay in place.
import { h, type VNode } from '@stencil/core';
import { range } from '../../engine/core/numbers';
import {
  runningTotals,
  type ArrayPicture,
  type BondPicture,
  type FramesPicture,
  type LinePicture,
  type Picture,
} from '../../engine/questions/strategy';
import type { enExplanations } from '../../locales/english/explanations';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';

/** A view that has the texts of the explanations. */
type PictureView = View<keyof typeof enExplanations>;

type Point = readonly [x: number, y: number];
type Drawing = [description: string, shapes: Content];

const [WIDTH, HEIGHT] = [160, 130];
const GROUPS = ['first', 'second'];

const stroke = (part: string, path: string, width: number = 2): VNode => (
  <path part={part} class={part} d={path} stroke-width={width} />
);

/** Each dot is the cap of a tiny line segment, so that a whole group is one `<path>`. */
const dots = (group: string, points: readonly Point[], size: number): VNode =>
  stroke(`dots ${group}`, points.map(point => `M${point}h.01`).join(''), size * (group === 'second' ? 0.64 : 0.74));

const label = (text: string, [x, y]: Point, state: string = '', size: number = 15): VNode => (
  <text part={`picture-label ${state}`.trim()} class={state} x={x} y={y} dy=".35em" font-size={size}>
    {text}
  </text>
);

function array({ i18n }: PictureView, { groups, spareRows, columns }: ArrayPicture): Drawing {
  const [margin, gap] = [18, 5];
  const blocks = [...groups, spareRows];
  const rowsAbove = runningTotals([0, ...blocks]);
  const rows = rowsAbove[blocks.length];
  const cell = Math.min(24, (HEIGHT - margin - gap) / rows, (WIDTH - margin - gap) / columns);
  const [left, top] = [(WIDTH + margin - columns * cell) / 2, (HEIGHT + margin - gap - rows * cell) / 2];
  const shapes = blocks.map((count, block) => {
    const y = top + rowsAbove[block] * cell + (rowsAbove[block] && gap);
    const points = range(0, count * columns - 1).map((i): Point => [
      left + ((i % columns) + 0.5) * cell,
      y + (Math.floor(i / columns) + 0.5) * cell,
    ]);
    const isSpare = block === groups.length;
    return [
      count > 0 && dots(isSpare ? 'spare' : GROUPS[block], points, cell),
      !isSpare && label(i18n.number(count), [left - 11, y + ((count || 1) * cell) / 2]),
    ];
  });
  return [
    i18n.text('pictureArray', { list: i18n.list(groups.map(i18n.number)), n: columns }),
    [shapes, label(i18n.number(columns), [left + (columns * cell) / 2, top - 9])],
  ];
}

function frames({ i18n }: PictureView, { groups }: FramesPicture): Drawing {
  const [cell, left, frameStep] = [28, 10, 68];
  const [first, total] = runningTotals(groups);
  const count = total > 10 ? 2 : 1;
  const top = count > 1 ? 3 : 37;
  const corner = (i: number): Point => [
    left + (i % 5) * cell,
    top + Math.floor(i / 10) * frameStep + (i % 10 < 5 ? 0 : cell),
  ];
  const centres = range(0, total - 1)
    .map(corner)
    .map(([x, y]): Point => [x + cell / 2, y + cell / 2]);
  const cells = range(0, 10 * count - 1).map(i => `M${corner(i)}h${cell}v${cell}h-${cell}z`);
  return [
    i18n.text('pictureFrames', { list: i18n.list(groups.map(i18n.number)) }),
    [
      stroke('picture-line', cells.join(''), 1.5),
      dots('first', centres.slice(0, first), cell),
      dots('second', centres.slice(first), cell),
    ],
  ];
}

/** A number line. It is not to scale, because a short jump needs space for its labels. */
function line({ i18n, maths }: PictureView, { stops }: LinePicture): Drawing {
  const [y, length] = [80, 128];
  const jumps = stops.slice(1).map((stop, i) => stop - stops[i]);
  const reached = runningTotals([0, ...jumps.map(jump => 3 + Math.sqrt(Math.abs(jump)))]);
  const direction = Math.sign(jumps[0] ?? 0);
  const xs = reached.map(distance => WIDTH / 2 + direction * length * (distance / (reached[jumps.length] || 1) - 0.5));
  const arrows = jumps.map((_, i) => {
    const [from, to] = [xs[i], xs[i + 1] - 3 * direction];
    return `M${from} ${y - 8}C${from} ${y - 42} ${to} ${y - 42} ${to} ${y - 8}m-4 -6l4 6 4 -6`;
  });
  const sign = maths.signs[direction > 0 ? 'add' : 'subtract'];
  return [
    i18n.text('pictureLine', { list: i18n.list(stops.map(i18n.number)) }),
    [
      stroke('picture-line', `M2 ${y}H${WIDTH - 2}${xs.map(x => `M${x} ${y - 4}v8`).join('')}`),
      stroke('jumps', arrows.join(''), 2.5),
      jumps.map((jump, i) => label(sign + i18n.number(Math.abs(jump)), [(xs[i] + xs[i + 1]) / 2, y - 45])),
      stops.map((stop, i) => label(i18n.number(stop), [xs[i], y + 17], '', 17)),
    ],
  ];
}

const BOND_CENTRES: readonly Point[] = [
  [80, 28],
  [32, 102],
  [128, 102],
];

function bond({ i18n, maths }: PictureView, { operator, numbers, asked }: BondPicture): Drawing {
  const [whole, ...parts] = numbers;
  const circles = numbers.map((number, i) => {
    const [cx, cy] = BOND_CENTRES[i];
    const state = i === asked ? 'asked' : '';
    return [
      <circle part={`bond-circle ${state}`.trim()} class={state} cx={cx} cy={cy} r="26" />,
      label(i18n.number(number), [cx, cy], state, Math.min(24, 66 / `${number}`.length)),
    ];
  });
  return [
    i18n.text('pictureBond', { n: whole, list: i18n.list(parts.map(i18n.number)) }),
    [stroke('picture-line', 'M46 80L66 50M94 50L114 80'), circles, label(maths.signs[operator], [80, 102], '', 24)],
  ];
}

/** A strategy's picture, with its text alternative. */
export function picture(view: PictureView, data: Picture): VNode {
  const draw = { array, frames, line, bond }[data.kind] as (view: PictureView, data: Picture) => Drawing;
  const [description, shapes] = draw(view, data);
  return (
    <svg part="picture" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={description}>
      {shapes}
    </svg>
  );
}
