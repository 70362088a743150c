import { range } from '../../../engine/core/numbers';
import type { ArrayPicture } from '../../../engine/questions/picture';
import { runningTotals, sumOf } from '../../../engine/questions/strategy';
import type { Drawing, Pen } from './pen';
import { box, dots, HEIGHT, label, stroke, WIDTH, type LabelStyle, type Point } from './shapes';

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
    stroke('picture-line', box([40, 44], 88, 56), 1.5),
    label(rows, [20, 72], { room: 36, tone: data.asked === 'rows' && 'wanted' }),
    label(columns, [84, 32]),
    label(pen.secret(0, !data.asked), [144, 72], { tone: !data.asked && 'wanted' }),
  ];
}

/** Where the dots are: the corner of the first cell, and the size of each. */
interface Layout {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
}

/** The totals on the right: of each group and then of all, or of the rows so far. */
function totals(pen: Pen, data: ArrayPicture, { left, top, cell }: Layout): Drawing[1] {
  const { groups, columns, unit = 1, counted, asked } = data;
  const [x, rows] = [left + columns * cell + RIGHT / 2 + 1, sumOf(groups)];
  const at = (count: number, y: number, style: LabelStyle): Drawing[1] =>
    label(pen.secret(count * columns * unit, !asked), [x, y], { room: RIGHT - 2, ...style });
  const whole = { tone: !asked && 'wanted' } as const;
  if (groups.length > 1) {
    const bottom = top + rows * cell + GAP;
    return [
      groups.map((count, i) => at(count, top + (i && groups[0] * cell + GAP) + (count * cell) / 2, { size: 13 })),
      stroke('picture-line', `M${x - 12} ${bottom + 3}h24`, 1.5),
      at(rows, bottom + 13, whole),
    ];
  }
  if (!counted || pen.isUnsolved) return at(rows, top + (rows * cell) / 2, whole);
  const soFar = { size: Math.min(13, cell + 0.5), tone: 'minor' } as const;
  return range(1, rows).map(row =>
    row < rows
      ? at(row, top + (row - 0.5) * cell, soFar)
      : at(row, top + (row - 0.5) * cell + (cell < 14 ? 2 : 0), whole),
  );
}

/** The labels on the left: the rows in all, and in a bracket those of each group. */
function rowCounts(pen: Pen, data: ArrayPicture, { left, top, cell }: Layout): Drawing[1] {
  const { groups, asked } = data;
  const style = { room: 18, tone: asked === 'rows' && 'wanted' } as const;
  const [all, height] = [sidesOf(pen, data)[0], sumOf(groups) * cell];
  if (groups.length === 1) return label(all, [left - 12, top + height / 2], style);
  return [
    groups.map((count, i) =>
      label(pen.secret(count, asked === 'rows'), [left - 8, top + (i && groups[0] * cell + GAP) + (count * cell) / 2], {
        size: 12,
        room: 14,
      }),
    ),
    stroke('picture-line', `M${left - 13} ${top - 1}h-4v${height + GAP + 2}h4`, 1.5),
    label(all, [left - 27, top + (height + GAP) / 2], style),
  ];
}

function rowsOfDots(pen: Pen, data: ArrayPicture): Drawing[1] {
  const { groups, spareRows, columns, unit = 1, asked } = data;
  const isSplit = groups.length > 1;
  // Faint rows belong to the working, and would be counted with the rest.
  const blocks = [...groups, pen.isUnsolved ? 0 : spareRows];
  const rowsAbove = runningTotals([0, ...blocks]);
  const rows = rowsAbove[blocks.length];
  const [before, below] = [isSplit ? 2 * SIDE - 3 : SIDE, isSplit || unit !== 1 ? KEY : 0];
  const cell = Math.min(24, (HEIGHT - TOP - GAP - below) / rows, (WIDTH - before - RIGHT) / columns);
  const left = (WIDTH + before - RIGHT - columns * cell) / 2;
  const top = (HEIGHT + TOP - GAP - below - rows * cell) / 2;
  const [middle, keyY] = [left + (columns * cell) / 2, top + rows * cell + GAP + 9];
  const shapes = blocks.map((count, block) => {
    const y = top + rowsAbove[block] * cell + (block && GAP);
    const points = range(0, count * columns - 1).map((i): Point => [
      left + ((i % columns) + 0.5) * cell,
      y + (Math.floor(i / columns) + 0.5) * cell,
    ]);
    return count > 0 && dots(block < groups.length ? GROUPS[block] : 'spare', points, cell);
  });
  return [
    shapes,
    rowCounts(pen, data, { left, top, cell }),
    label(sidesOf(pen, data)[1], [middle, top - 9], { tone: asked === 'columns' && 'wanted' }),
    totals(pen, data, { left, top, cell }),
    unit !== 1 && [
      dots('first', [[middle - 22, keyY]], Math.min(cell, 16)),
      label(`= ${pen.number(unit)}`, [middle + 8, keyY], { size: 14, room: 46, tone: 'minor' }),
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
