import { range } from '../../../engine/core/numbers';
import type { ArrayPicture } from '../../../engine/questions/picture';
import { runningTotals, sumOf } from '../../../engine/questions/strategy';
import type { Drawing, Pen } from './pen';
import { box, dots, HEIGHT, label, stroke, WIDTH, type Point } from './shapes';

const GROUPS = ['first', 'second'];
/** The space for the labels at each side, and between two groups. */
const [SIDE, TOP, RIGHT, KEY, GAP] = [19, 17, 30, 18, 5];

/** The labels of the whole array's two sides. */
function sidesOf({ secret }: Pen, { groups, columns, unit = 1, asked }: ArrayPicture): [rows: string, columns: string] {
  return [secret(sumOf(groups), asked === 'rows'), secret(columns * unit, asked === 'columns')];
}

function nothing(pen: Pen, data: ArrayPicture): Drawing[1] {
  const [rows, columns] = sidesOf(pen, data);
  return [
    stroke('picture-line', box([44, 44], 96, 56), 1.5),
    label(rows, [22, 72], { room: 38, size: 17 }),
    label(columns, [92, 32], { size: 17 }),
  ];
}

function rowsOfDots(pen: Pen, data: ArrayPicture): Drawing[1] {
  const { groups, spareRows, columns, unit = 1, asked } = data;
  const isSplit = groups.length > 1;
  // Faint rows belong to the working, and would be counted with the rest.
  const blocks = [...groups, pen.isUnsolved ? 0 : spareRows];
  const rowsAbove = runningTotals([0, ...blocks]);
  const rows = rowsAbove[blocks.length];
  const [before, below] = [isSplit ? 2 * SIDE - 4 : SIDE, unit === 1 ? 0 : KEY];
  const cell = Math.min(24, (HEIGHT - TOP - GAP - below) / rows, (WIDTH - before - RIGHT) / columns);
  const left = (WIDTH + before - RIGHT - columns * cell) / 2;
  const top = (HEIGHT + TOP - GAP - below - rows * cell) / 2;
  const [right, bottom] = [left + columns * cell, top + rows * cell + GAP];
  const [rowsLabel, columnsLabel] = sidesOf(pen, data);
  const shapes = blocks.map((count, block) => {
    const y = top + rowsAbove[block] * cell + (block && GAP);
    const middle = y + (count * cell) / 2;
    const points = range(0, count * columns - 1).map((i): Point => [
      left + ((i % columns) + 0.5) * cell,
      y + (Math.floor(i / columns) + 0.5) * cell,
    ]);
    if (block === groups.length) return count > 0 && dots('spare', points, cell);
    const total = pen.secret(count * columns * unit, !asked);
    return [
      dots(GROUPS[block], points, cell),
      isSplit && label(pen.secret(count, asked === 'rows'), [left - 8, middle], { size: 12, room: 14 }),
      label(total, [right + RIGHT / 2 + 1, middle], { room: RIGHT - 2, tone: !asked && !isSplit && 'wanted' }),
    ];
  });
  const height = sumOf(groups) * cell + (isSplit ? GAP : 0);
  return [
    shapes,
    isSplit && stroke('picture-line', `M${left - 13} ${top}h-4v${height}h4`, 1.5),
    label(rowsLabel, [left - before + 7, top + height / 2], { room: 18, tone: asked === 'rows' && 'wanted' }),
    label(columnsLabel, [(left + right) / 2, top - 9], { tone: asked === 'columns' && 'wanted' }),
    unit !== 1 && [
      dots('first', [[WIDTH / 2 - 24, bottom + 9]], Math.min(cell, 16)),
      label(`= ${pen.number(unit)}`, [WIDTH / 2 + 6, bottom + 9], { size: 13, room: 44, tone: 'minor' }),
    ],
  ];
}

/** Dots in rows, with the rows counted on the left, the columns above, and each group's total on the right. */
export function array(pen: Pen, data: ArrayPicture): Drawing {
  const { i18n, secret, number } = pen;
  const { groups, columns, unit = 1, asked } = data;
  const list = i18n.list(groups.map(rows => secret(rows, asked === 'rows')));
  const rows = i18n.text('pictureArray', { list, n: secret(columns, asked === 'columns') });
  return [
    unit === 1 ? rows : `${rows} ${i18n.text('pictureUnit', { n: number(unit) })}`,
    (sumOf(groups) * columns > 0 ? rowsOfDots : nothing)(pen, data),
  ];
}
