// Fractions of one whole, as bars or as a square.
import { range } from '../../../engine/core/numbers';
import type {
  EqualFractionsPicture,
  Fraction,
  FractionSumPicture,
  WholePicture,
} from '../../../engine/questions/equation-picture';
import { HIDDEN, type Drawing } from '../pictures/pen';
import { box, label, stroke, WIDTH, type Point } from '../pictures/shapes';
import { columnCuts, plainLabel, rowCuts, shade, write, type LessonPen } from './marks';

const [LEFT, TALL] = [42, 28];
const LENGTH = WIDTH - LEFT - 1;

/** The path around a stretch of the bar at `y`, between two shares of it. */
const stretch = (y: number, from: number, to: number): string =>
  box([LEFT + from * LENGTH, y - TALL / 2], (to - from) * LENGTH, TALL);

const cuts = (y: number, parts: number, width: number): Drawing[1] =>
  stroke('picture-line', stretch(y, 0, 1) + columnCuts([LEFT, y - TALL / 2], LENGTH, TALL, parts), width);

const name = (pen: LessonPen, sign: string, text: string, y: number, isAnswer: boolean): Drawing[1] => [
  sign !== '' && label(sign, [4, y]),
  plainLabel(pen, text, [26, y], { size: 15, tone: isAnswer && 'wanted' }),
];

const describe = (pen: LessonPen, texts: readonly string[]): string =>
  pen.i18n.text('pictureFractions', { list: pen.i18n.list(texts.map(text => write(pen, text))) });

const sizeOf = ([top, bottom]: Fraction): number => top / bottom;

/** Two fraction bars, with fine lines for the parts that they have in common, over the bar of the result. */
export function fractionSum(pen: LessonPen, { operator, fractions, common }: FractionSumPicture): Drawing {
  const [first, second] = fractions.map(sizeOf);
  const result = operator === 'add' ? first + second : first - second;
  const texts = [
    ...fractions.map(fraction => fraction.join('/')),
    pen.isUnsolved ? HIDDEN : `${Math.round(result * common)}/${common}`,
  ];
  const y = 108;
  const crosses = range(1, Math.round(second * common)).map(
    i =>
      `M${LEFT + (first - i / common) * LENGTH} ${y - TALL / 2}l${LENGTH / common} ${TALL}m0 ${-TALL}l${-LENGTH / common} ${TALL}`,
  );
  const terms = fractions.map((fraction, i) => {
    const middle = 22 + 43 * i;
    return [
      shade(i ? 'second' : 'first', stretch(middle, 0, sizeOf(fraction))),
      cuts(middle, common, 0.5),
      cuts(middle, fraction[1], 1.75),
      name(pen, i ? pen.maths.signs[operator] : '', texts[i], middle, false),
    ];
  });
  const shaded = [
    shade('first', stretch(y, 0, Math.min(first, result))),
    operator === 'add' ? shade('second', stretch(y, first, result)) : stroke('picture-line', crosses.join(''), 1),
  ];
  return [
    describe(pen, pen.isUnsolved ? texts.slice(0, 2) : texts),
    [terms, !pen.isUnsolved && shaded, cuts(y, common, 1.75), name(pen, '=', texts[2], y, true)],
  ];
}

/** Two fraction bars that are shaded as far as each other. */
export function equalFractions(pen: LessonPen, { fractions, asked }: EqualFractionsPicture): Drawing {
  const [known, [top, bottom]] = fractions;
  const gapped = asked === 'top' ? `${HIDDEN}/${bottom}` : `${top}/${HIDDEN}`;
  const texts = [known.join('/'), pen.isUnsolved ? gapped : `${top}/${bottom}`];
  const shapes = fractions.map((fraction, i) => {
    const y = 42 + 46 * i;
    return [
      shade('first', stretch(y, 0, sizeOf(fraction))),
      cuts(y, fraction[1], fraction[1] > 12 ? 0.75 : 1.5),
      name(pen, i ? '=' : '', texts[i], y, i > 0),
    ];
  });
  return [describe(pen, texts), [shapes, stroke('jumps', `M${LEFT + sizeOf(known) * LENGTH} 22v86`, 1.5)]];
}

const SIDE = 110;
const CORNER: Point = [1, 10];

/** The path around the first cells of the square: column by column, or quarter by quarter. */
function firstCells(hundredths: number, isInQuarters: boolean): string {
  const [across, down] = isInQuarters ? [SIDE / 2, SIDE / 50] : [SIDE / 10, SIDE / 10];
  const inColumn = SIDE / down;
  const full = Math.floor(hundredths / inColumn) * across;
  return box(CORNER, full, SIDE) + box([CORNER[0] + full, CORNER[1]], across, Math.round(hundredths % inColumn) * down);
}

/** One whole in tenths or hundredths, beside what the shaded cells are called and what is wanted. */
export function whole(pen: LessonPen, { cells, shaded, given, wanted, answer, parts }: WholePicture): Drawing {
  const isInQuarters = parts === 4;
  const texts = [given, pen.isUnsolved ? wanted : wanted.replace(HIDDEN, answer)];
  const fine = columnCuts(CORNER, SIDE, SIDE, 10) + rowCuts(CORNER, SIDE, SIDE, cells / 10);
  const heavy = isInQuarters
    ? columnCuts(CORNER, SIDE, SIDE, 2) + rowCuts(CORNER, SIDE, SIDE, 2)
    : columnCuts(CORNER, SIDE, SIDE, parts ?? 1);
  const x = (WIDTH + SIDE + 4) / 2;
  const style = { size: 16, room: WIDTH - SIDE - 5 };
  return [
    pen.i18n.text('pictureWhole', { list: write(pen, given) }),
    [
      shade('first', firstCells((100 * shaded) / cells, isInQuarters)),
      stroke('picture-line', fine, 0.6),
      stroke('picture-line', box(CORNER, SIDE, SIDE) + heavy, 2),
      plainLabel(pen, texts[0], [x, 33], style),
      label(parts ? '=' : pen.maths.signs.add, [x, 65]),
      plainLabel(pen, texts[1], [x, 97], { ...style, tone: 'wanted' }),
    ],
  ];
}
