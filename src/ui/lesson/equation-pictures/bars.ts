// Bar models.
import { range } from '../../../engine/core/numbers';
import type { Amount, BarsPicture, SharePicture } from '../../../engine/questions/equation-picture';
import { runningTotals, sumOf } from '../../../engine/questions/strategy';
import type { Drawing } from '../pictures/pen';
import { box, bracket, dots, HEIGHT, label, stroke, WIDTH, widthOf, type Point } from '../pictures/shapes';
import { amountText, columnCuts, plainLabel, shade, write, type LessonPen } from './marks';

const [LEFT, LENGTH] = [1, WIDTH - 2];

/** How long each part of a bar is: to scale, unless one of two parts would be too short for its label. */
function lengthsOf(values: readonly number[], texts: readonly string[]): number[] {
  const lengths = values.map(value => (LENGTH * value) / sumOf(values));
  const needed = texts.map(text => Math.max(18, widthOf(text, 14) + 5));
  const pairs = values.length / 2;
  if (pairs < 1) return lengths;
  // A bar of four parts is the same two, twice over.
  const first = Math.min(Math.max(lengths[0], needed[0]), LENGTH / pairs - needed[1]);
  return values.map((_, i) => (i % 2 ? LENGTH / pairs - first : first));
}

/** Bars of one length, one under another. The answer's part is the tinted one. */
export function bars(pen: LessonPen, { bars: [upper, lower], working }: BarsPicture): Drawing {
  const between = working && !pen.isUnsolved ? [working.map((value): Amount => ({ value }))] : [];
  const rows = [upper, ...between, lower];
  const [height, gap] = [36, 5];
  const top = (HEIGHT + gap - rows.length * (height + gap)) / 2;
  const texts = rows.map(row => row.map(amount => amountText(pen, amount)));
  const shapes = rows.map((row, i) => {
    const y = top + i * (height + gap);
    const lengths = lengthsOf(
      row.map(({ value }) => value),
      texts[i],
    );
    const xs = runningTotals([LEFT, ...lengths]);
    return row.map(({ isAnswer }, part) => {
      const outline = box([xs[part], y], lengths[part], height);
      return [
        isAnswer && shade('first', outline),
        stroke('picture-line', outline, 1.5),
        label(texts[i][part], [xs[part] + lengths[part] / 2, y + height / 2], { size: 18, room: lengths[part] - 4 }),
      ];
    });
  });
  return [pen.i18n.text('pictureBars', { list: texts.map(row => pen.i18n.list(row)).join('; ') }), shapes];
}

/** The dots of one part, in rows of five. */
function dotsIn(count: number, [x, y]: Point): Drawing[1] {
  const [cell, columns, rows] = [14.5, Math.min(5, count), Math.ceil(count / 5)];
  const points = range(0, count - 1).map((i): Point => [
    x + ((i % 5) - (columns - 1) / 2) * cell,
    y + (Math.floor(i / 5) - (rows - 1) / 2) * cell,
  ]);
  return dots('first', points, cell);
}

/** What the shaded parts come to, after what the question calls them. It is as near to `x` as the box allows. */
function underShare(pen: LessonPen, { taken, share: called }: SharePicture, x: number, y: number): Drawing[1] {
  const text = amountText(pen, taken);
  const [before, width] = [called ? (called.includes('/') ? 46 : 58) : 0, widthOf(text, 17)];
  const left = Math.max(0, x - (before + width) / 2);
  return [
    called && [
      plainLabel(pen, called, [left + (before - 20) / 2, y], { size: 15, room: before - 22 }),
      stroke('picture-line', `M${left + before - 17} ${y}h12m-4 -3l4 3 -4 3`, 1.5),
    ],
    label(text, [left + before + width / 2, y], { size: 17, tone: taken.isAnswer && 'wanted' }),
  ];
}

/** A bar of equal parts, with the whole above it and the shaded parts below. */
export function share(pen: LessonPen, data: SharePicture): Drawing {
  const { whole, parts, shaded, taken, hasDots } = data;
  const [top, height, cell] = [40, 38, LENGTH / parts];
  const wholeText = amountText(pen, whole);
  const each = whole.value / parts;
  const contents = range(0, parts - 1).map(i => {
    const centre: Point = [LEFT + (i + 0.5) * cell, top + height / 2];
    return hasDots ? dotsIn(each, centre) : !pen.isUnsolved && label(pen.number(each), centre, { room: cell - 1 });
  });
  const [end, bottom] = [LEFT + shaded * cell, top + height];
  const called = data.share ? write(pen, data.share) : amountText(pen, taken);
  return [
    pen.i18n.text('pictureShare', { a: wholeText, b: parts, c: called }),
    [
      shade('first', box([LEFT, top], shaded * cell, height)),
      stroke('picture-line', box([LEFT, top], LENGTH, height) + columnCuts([LEFT, top], LENGTH, height, parts), 1.5),
      contents,
      stroke('picture-line', bracket(LEFT, LEFT + LENGTH, top - 8) + bracket(LEFT, end, bottom + 8, -4), 1.5),
      label(wholeText, [WIDTH / 2, top - 19], { size: 17, tone: whole.isAnswer && 'wanted' }),
      underShare(pen, data, (LEFT + end) / 2, bottom + (data.share?.includes('/') ? 29 : 21)),
    ],
  ];
}
