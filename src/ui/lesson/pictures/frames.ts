import { range } from '../../../engine/core/numbers';
import type { FramesPicture } from '../../../engine/questions/picture';
import type { Drawing, Pen } from './pen';
import { box, dots, label, stroke, WIDTH, type Point } from './shapes';

const BETWEEN_FRAMES = 6;
const KEY_CELL = 18;

const crosses = (points: readonly Point[], cell: number): Drawing[1] => {
  const arm = cell * 0.36;
  const cross = `m${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return stroke('picture-line', points.map(point => `M${point}${cross}`).join(''), 2.5);
};

const outlines = (points: readonly Point[], cell: number): Drawing[1] =>
  stroke(
    'picture-line',
    points.map(([x, y]) => box([x - cell * 0.28, y - cell * 0.28], cell * 0.56, cell * 0.56)).join(''),
    1,
  );

/** The second lot: crossed out, still to be found, or there to be added. */
function secondLot({ isUnsolved }: Pen, { asked }: FramesPicture, points: readonly Point[], cell: number): Drawing[1] {
  if (asked === 'first') return [dots('spare', points, cell), crosses(points, cell)];
  return asked && isUnsolved ? outlines(points, cell) : dots('second', points, cell);
}

/** Counters on ten-frames, over a key that says how many there are in each lot. */
export function frames(pen: Pen, data: FramesPicture): Drawing {
  const { groups, apart, asked } = data;
  const [first, second] = groups;
  const lotSize = Math.max(first, second) > 5 ? 10 : 5;
  const start = apart ? lotSize : first;
  const count = start + second > 10 ? 2 : 1;
  const [cell, top] = count > 1 ? [25, 1] : [30, 20];
  const centres = range(0, 10 * count - 1).map((i): Point => [
    WIDTH / 2 + ((i % 5) - 2) * cell,
    top + (Math.floor(i / 5) + 0.5) * cell + (i < 10 ? 0 : BETWEEN_FRAMES),
  ]);
  const cells = centres.map(([x, y]) => box([x - cell / 2, y - cell / 2], cell, cell));
  const isTaken = asked === 'first';
  const counts = [pen.number(isTaken ? first + second : first), pen.secret(second, asked === 'second')];
  const y = count > 1 ? 120 : 100;
  const counters = pen.i18n.text('pictureFrames', { list: pen.i18n.list(isTaken ? [counts[0]] : counts) });
  return [
    isTaken ? `${counters} ${pen.i18n.text('pictureTaken', { n: second })}` : counters,
    [
      stroke('picture-line', cells.join(''), 1.5),
      dots('first', centres.slice(0, first), cell),
      secondLot(pen, data, centres.slice(start, start + second), cell),
      dots('first', [[34, y]], KEY_CELL),
      label(counts[0], [56, y], { size: 17 }),
      secondLot(pen, data, [[98, y]], KEY_CELL),
      label(counts[1], [120, y], { size: 17, tone: asked === 'second' && 'wanted' }),
    ],
  ];
}
