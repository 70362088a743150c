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

/** The sum under the frames, with each lot's counter before its number. */
function key(pen: Pen, data: FramesPicture, [first, second, result]: readonly string[], y: number): Drawing[1] {
  const { asked } = data;
  const style = { size: 16, room: 22 };
  return [
    dots('first', [[10, y]], KEY_CELL),
    label(first, [29, y], style),
    label(pen.maths.signs[asked === 'first' ? 'subtract' : 'add'], [50, y], { tone: 'minor' }),
    secondLot(pen, data, [[70, y]], KEY_CELL),
    label(second, [90, y], { ...style, tone: asked === 'second' && 'wanted' }),
    label('=', [114, y], { tone: 'minor' }),
    label(result, [139, y], { ...style, tone: asked !== 'second' && 'wanted' }),
  ];
}

/** Counters on ten-frames, over the sum that they show. */
export function frames(pen: Pen, data: FramesPicture): Drawing {
  const { i18n, number, secret } = pen;
  const { groups, apart, asked } = data;
  const [first, second] = groups;
  const lotSize = Math.max(first, second) > 5 ? 10 : 5;
  const start = apart ? lotSize : first;
  const count = start + second > 10 ? 2 : 1;
  const [cell, top, keyY] = count > 1 ? [25, 1, 120] : [30, 20, 100];
  const centres = range(0, 10 * count - 1).map((i): Point => [
    WIDTH / 2 + ((i % 5) - 2) * cell,
    top + (Math.floor(i / 5) + 0.5) * cell + (i < 10 ? 0 : BETWEEN_FRAMES),
  ]);
  const cells = centres.map(([x, y]) => box([x - cell / 2, y - cell / 2], cell, cell));
  const isTaken = asked === 'first';
  const sum = isTaken
    ? [number(first + second), number(second), secret(first)]
    : [number(first), secret(second, !!asked), secret(first + second, !asked)];
  const counters = i18n.text('pictureFrames', { list: i18n.list(sum.slice(0, isTaken ? 1 : 2)) });
  return [
    isTaken ? `${counters} ${i18n.text('pictureTaken', { n: second })}` : counters,
    [
      stroke('picture-line', cells.join(''), 1.5),
      dots('first', centres.slice(0, first), cell),
      secondLot(pen, data, centres.slice(start, start + second), cell),
      key(pen, data, sum, keyY),
    ],
  ];
}
