// Number lines that show more than a fact's jumps.
import type { RoundingPicture, SignedPicture } from '../../../engine/questions/equation-picture';
import { labelsAlong, line } from '../pictures/line';
import type { Drawing } from '../pictures/pen';
import { dots, label, stroke, WIDTH, widthOf } from '../pictures/shapes';
import { columnCuts, type LessonPen } from './marks';

/** How far down the line is. */
const Y = 80;

const axis = (xs: readonly number[]): Drawing[1] =>
  stroke('picture-line', `M2 ${Y}H${WIDTH - 2}${xs.map(x => `M${x} ${Y - 7}v14`).join('')}`);

/** One move, with 0 marked wherever it is. Solved, a move across 0 is two jumps. */
export function signed(pen: LessonPen, { from, to }: SignedPicture): Drawing {
  // The second jump is the answer, so an unsolved picture cannot show it.
  if (from * to < 0 && !pen.isUnsolved) return line(pen, { kind: 'line', stops: [from, 0, to] });
  const stops = [from, to, 0].sort((a, b) => a - b);
  const xs = [18, stops[1] === 0 ? 80 : 96, 142];
  const [start, end] = [from, to].map(stop => xs[stops.indexOf(stop)]);
  const texts = stops.map(stop => pen.secret(stop, stop === to));
  const move = pen.maths.signs[to > from ? 'add' : 'subtract'] + pen.number(Math.abs(to - from));
  return [
    pen.i18n.text('pictureLine', { list: pen.i18n.list(texts) }),
    [
      axis(xs),
      stroke('jumps', `M${start} ${Y - 10}C${start} ${Y - 44} ${end} ${Y - 44} ${end} ${Y - 10}m-4 -6l4 6 4 -6`, 2.5),
      label(move, [(start + end) / 2, Y - 47], { size: 16 }),
      labelsAlong(texts, xs, Y + 19, 16, i => stops[i] === to && 'wanted'),
    ],
  ];
}

/** A line to scale. Unsolved, it names only halfway, since one of its ends is the answer. */
export function rounding(pen: LessonPen, { number, marks }: RoundingPicture): Drawing {
  const [low, halfway, high] = marks;
  const xs = [20, WIDTH / 2, WIDTH - 20];
  const length = xs[2] - xs[0];
  const x = xs[0] + (length * (number - low)) / (high - low);
  const [nearer, way] = number < halfway ? [0, -1] : [2, 1];
  const texts = marks.map((mark, i) => pen.secret(mark, i !== 1));
  const text = pen.number(number);
  const between = [...new Set([number, halfway])].sort((a, b) => a - b).map(pen.number);
  const margin = widthOf(text, 17) / 2;
  // A number that is almost round still needs an arrow that can be seen.
  const tip = x + way * Math.max(12, Math.abs(xs[nearer] - x));
  return [
    pen.i18n.text('pictureLine', { list: pen.i18n.list([texts[0], ...between, texts[2]]) }),
    [
      stroke('picture-line', columnCuts([xs[0], Y - 3], length, 6, 10), 1),
      axis(xs),
      stroke('jumps', `M${x} ${Y - 30}V${Y}`, 1.5),
      dots('first', [[x, Y]], 12),
      label(text, [Math.min(Math.max(x, margin), WIDTH - margin), Y - 41], { size: 17 }),
      !pen.isUnsolved && stroke('jumps', `M${x} ${Y - 18}H${tip}m${-6 * way} -4l${6 * way} 4 ${-6 * way} 4`, 2.5),
      labelsAlong(texts, xs, Y + 19, 16, i => !pen.isUnsolved && i === nearer && 'wanted'),
    ],
  ];
}
