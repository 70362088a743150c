import { h } from '@stencil/core';
import type { BondPicture } from '../../../engine/questions/picture';
import type { Drawing, Pen } from './pen';
import { label, stroke, type Point } from './shapes';

const CENTRES: readonly Point[] = [
  [80, 28],
  [32, 102],
  [128, 102],
];

/** A whole in a circle, joined to its two parts. */
export function bond({ i18n, maths, secret }: Pen, { operator, numbers, asked }: BondPicture): Drawing {
  const texts = numbers.map((number, i) => secret(number, i === asked));
  const circles = texts.map((text, i) => {
    const [cx, cy] = CENTRES[i];
    const state = i === asked ? 'asked' : '';
    return [
      <circle part={`bond-circle ${state}`.trim()} class={state} cx={cx} cy={cy} r="26" />,
      label(text, [cx, cy], { size: 24, room: 44, tone: i === asked && 'asked' }),
    ];
  });
  return [
    i18n.text('pictureBond', { n: texts[0], list: i18n.list(texts.slice(1)) }),
    [
      stroke('picture-line', 'M46 80L66 50M94 50L114 80'),
      circles,
      label(maths.signs[operator], [80, 102], { size: 24 }),
    ],
  ];
}
