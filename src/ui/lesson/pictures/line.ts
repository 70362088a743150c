import { range } from '../../../engine/core/numbers';
import type { LinePicture } from '../../../engine/questions/picture';
import { runningTotals } from '../../../engine/questions/strategy';
import type { Drawing, Pen } from './pen';
import { bracket, label, stroke, WIDTH, widthOf, type LabelStyle } from './shapes';

/** How far down the line is. */
const Y = 88;
/** Labels that would be smaller than this go on two rows. */
const SMALLEST = 12;
/** A line this short is to scale, with a tick to count for each whole number. */
const MOST_TICKS = 10;

/** Labels along a line, all of one size. Where they would touch, every other one is moved down by `stagger`. */
export function labelsAlong(
  texts: readonly string[],
  xs: readonly number[],
  y: number,
  stagger: number,
  toneOf: (i: number) => LabelStyle['tone'],
): Drawing[1] {
  const fitting = (apart: number): number =>
    Math.min(
      16,
      ...texts.map((text, i) => (2 * (Math.min(xs[i], WIDTH - xs[i]) + 2)) / widthOf(text, 1)),
      ...texts.slice(apart).map((text, i) => (2 * (Math.abs(xs[i + apart] - xs[i]) - 4)) / widthOf(text + texts[i], 1)),
    );
  const rows = fitting(1) < SMALLEST ? 2 : 1;
  const size = fitting(rows);
  return texts.map(
    (text, i) => text !== '' && label(text, [xs[i], y + (i % rows) * stagger], { size, tone: toneOf(i) }),
  );
}

/** Where each stop is. A long line is not to scale, because a short jump needs space for its labels. */
function placesOf(jumps: readonly number[], isToScale: boolean, margin: number): number[] {
  const sizes = jumps.map(Math.abs);
  const longest = Math.max(...sizes);
  const reached = runningTotals([0, ...sizes.map(size => (isToScale ? size : 1 + 0.7 * Math.sqrt(size / longest)))]);
  const length = Math.sign(jumps[0] ?? 0) * (WIDTH - 2 * margin);
  return reached.map(distance => WIDTH / 2 + length * (distance / (reached[jumps.length] || 1) - 0.5));
}

/** A number line. A bracket over several jumps says how far they go in all. */
export function line({ i18n, maths, secret, isUnsolved }: Pen, { stops, asked }: LinePicture): Drawing {
  const isGap = asked === 'gap';
  const jumps = stops.slice(1).map((stop, i) => stop - stops[i]);
  const last = jumps.length;
  const direction = Math.sign(jumps[0] ?? 0);
  // Where a jump lands is working, unless the jumps themselves are to be found.
  const stopTexts = stops.map((stop, i) => secret(stop, !isGap && (i > 0 || last === 0)));
  const span = Math.abs(stops[last] - stops[0]);
  const isTicked = span <= MOST_TICKS && stops.every(Number.isInteger);
  const xs = placesOf(jumps, isTicked, Math.max(12, ...stopTexts.map(text => widthOf(text, 13) / 2)));
  const ticks = isTicked ? range(1, span - 1).map(i => `M${xs[0] + ((xs[last] - xs[0]) * i) / span} ${Y - 3}v6`) : [];
  const middles = jumps.map((_, i) => (xs[i] + xs[i + 1]) / 2);
  const arrows = jumps.map((_, i) => {
    const [from, to] = [xs[i], xs[i + 1] - 3 * direction];
    return `M${from} ${Y - 8}C${from} ${Y - 38} ${to} ${Y - 38} ${to} ${Y - 8}m-4 -6l4 6 4 -6`;
  });
  const sign = maths.signs[direction > 0 ? 'add' : 'subtract'];
  const jumpText = (jump: number): string => sign + secret(Math.abs(jump), isGap);
  const isBlank = (i: number): boolean => isUnsolved && !isGap && i > 0 && i < last;
  const shown = stopTexts.map((text, i) => (isBlank(i) ? '' : text));
  return [
    i18n.text('pictureLine', { list: i18n.list(shown.filter(Boolean)) }),
    [
      stroke('picture-line', `M2 ${Y}H${WIDTH - 2}${xs.map(x => `M${x} ${Y - 4}v8`).join('')}`),
      stroke('picture-line', ticks.join(''), 1),
      stroke('jumps', arrows.join(''), 2.5),
      labelsAlong(jumps.map(jumpText), middles, Y - 41, -12, () => isGap && last === 1 && 'wanted'),
      labelsAlong(shown, xs, Y + 16, 16, i => !isGap && i === last && 'wanted'),
      last > 1 && [
        stroke('picture-line', bracket(xs[0], xs[last], 24), 1.5),
        label(jumpText(stops[last] - stops[0]), [WIDTH / 2, 13], { size: 16, tone: isGap && 'wanted' }),
      ],
    ],
  ];
}
