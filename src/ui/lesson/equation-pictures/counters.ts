// Pictures of things to count.
import { range } from '../../../engine/core/numbers';
import type { CountersPicture, GroupsPicture } from '../../../engine/questions/equation-picture';
import { runningTotals, sumOf } from '../../../engine/questions/strategy';
import type { Drawing } from '../pictures/pen';
import { box, bracket, dots, HEIGHT, label, stroke, WIDTH, type Point } from '../pictures/shapes';
import type { LessonPen } from './marks';

const BETWEEN_FRAMES = 5;
/** The width of the key beside the frames. */
const KEY = 38;

/** The counters of one lot: discs, then squares, then rings. */
function lotOf(lot: number, points: readonly Point[], cell: number): Drawing[1] {
  if (lot < 2) return dots(lot ? 'second' : 'first', points, cell);
  const radius = 0.29 * cell;
  const rings = points.map(([x, y]) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`);
  return stroke('dots first', rings.join(''), 0.12 * cell);
}

/** Counters on ten-frames: each with its number in the count, or beside a key to the lots. */
export function counters({ i18n, number }: LessonPen, { groups, isCounted }: CountersPicture): Drawing {
  const total = sumOf(groups);
  const frames = Math.ceil(total / 10);
  const [width, gaps] = [WIDTH - (isCounted ? 0 : KEY), (frames - 1) * BETWEEN_FRAMES];
  const cell = Math.min((width - 2) / 5, (HEIGHT - 2 - gaps) / frames / 2);
  const top = (HEIGHT - gaps) / 2 - frames * cell;
  const centres = range(0, 10 * frames - 1).map((i): Point => [
    width / 2 + ((i % 5) - 2) * cell,
    top + (Math.floor(i / 5) + 0.5) * cell + Math.floor(i / 10) * BETWEEN_FRAMES,
  ]);
  const starts = runningTotals([0, ...groups]);
  const key = (count: number, lot: number): Drawing[1] => {
    const y = HEIGHT / 2 + (lot - 1) * 26;
    return [lotOf(lot, [[width + 12, y]], 18), label(number(count), [width + 30, y], { size: 17 })];
  };
  const numbered = (centre: Point, i: number): Drawing[1] => label(number(i + 1), centre, { room: 20, tone: 'asked' });
  return [
    i18n.text('pictureFrames', { list: i18n.list(groups.map(number)) }),
    [
      stroke('picture-line', centres.map(([x, y]) => box([x - cell / 2, y - cell / 2], cell, cell)).join(''), 1.5),
      isCounted
        ? [dots('first', centres.slice(0, total), 1.15 * cell), centres.slice(0, total).map(numbered)]
        : groups.map((count, lot) => [lotOf(lot, centres.slice(starts[lot], starts[lot + 1]), cell), key(count, lot)]),
    ],
  ];
}

/** Columns of dots, each in a ring, and a last one of those left over. */
export function groups({ i18n, number, secret }: LessonPen, { total, size }: GroupsPicture): Drawing {
  const [count, rest] = [Math.floor(total / size), total % size];
  const across = Math.min(24, (WIDTH - 24) / (count + 1));
  const down = Math.min(0.85 * across, 78 / size);
  const [left, top] = [(WIDTH + 8 - (count + 1) * across) / 2, (HEIGHT - size * down) / 2];
  const [right, bottom] = [left + count * across, top + size * down];
  const points = range(0, total - 1).map((i): Point => [
    left + (Math.floor(i / size) + 0.5) * across + (i < count * size ? 0 : 4),
    top + ((i % size) + 0.5) * down,
  ]);
  const radius = across / 2 - 1;
  const arc = (way: number): string => `a${radius} ${radius} 0 0 1 ${2 * radius * way} 0`;
  const straight = size * down + 4 - 2 * radius;
  const rings = range(0, count - 1).map(
    i => `M${left + i * across + 1} ${top - 2 + radius}${arc(1)}v${straight}${arc(-1)}z`,
  );
  const restX = right + across / 2 + 4;
  return [
    i18n.text('pictureGroups', { a: total, b: size }),
    [
      stroke('picture-line', rings.join(''), 1),
      dots('first', points.slice(0, count * size), down),
      dots('second', points.slice(count * size), down),
      stroke('picture-line', bracket(left, restX + across / 2, top - 9) + bracket(left, right, bottom + 9, -4), 1.5),
      label(number(total), [(left + restX + across / 2) / 2, top - 18]),
      label(number(size), [left - 8, HEIGHT / 2]),
      label(secret(count), [(left + right) / 2, bottom + 19], { tone: 'wanted' }),
      label(secret(rest), [restX, bottom + 19], { tone: 'wanted' }),
    ],
  ];
}
