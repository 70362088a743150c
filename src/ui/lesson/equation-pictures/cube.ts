import { range } from '../../../engine/core/numbers';
import type { CubePicture } from '../../../engine/questions/equation-picture';
import type { Drawing } from '../pictures/pen';
import { box, label, stroke } from '../pictures/shapes';
import { shade, type LessonPen } from './marks';

const [LEFT, TOP, SIDE, DEPTH] = [34, 34, 76, 30];

/** A cube of blocks, with its three edges measured. The front layer, which is the square, is tinted. */
export function cube({ i18n, number }: LessonPen, { edge }: CubePicture): Drawing {
  const lines = range(0, edge).map(i => {
    const [along, back] = [(i * SIDE) / edge, (i * DEPTH) / edge];
    const away = `l${DEPTH} ${-DEPTH}`;
    return `M${LEFT + along} ${TOP + SIDE}V${TOP}${away}M${LEFT} ${TOP + along}h${SIDE}${away}M${LEFT + back} ${TOP - back}h${SIDE}v${SIDE}`;
  });
  const layer = DEPTH / edge;
  const rim = `M${LEFT} ${TOP}l${layer} ${-layer}h${SIDE}v${SIDE}l${-layer} ${layer}v${-SIDE}z`;
  const text = number(edge);
  return [
    i18n.text('pictureCube', { n: edge }),
    [
      shade('first', box([LEFT, TOP], SIDE, SIDE) + rim),
      stroke('picture-line', lines.join(''), edge > 5 ? 0.75 : 1.5),
      label(text, [LEFT - 14, TOP + SIDE / 2], { size: 17 }),
      label(text, [LEFT + SIDE / 2, TOP + SIDE + 12], { size: 17 }),
      label(text, [LEFT + SIDE + DEPTH / 2 + 14, TOP + SIDE - DEPTH / 2 + 9], { size: 17 }),
    ],
  ];
}
