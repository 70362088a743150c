import { h, type VNode } from '@stencil/core';
import type { Picture } from '../../../engine/questions/strategy';
import { array } from './array';
import { bond } from './bond';
import { chart } from './chart';
import { frames } from './frames';
import { grid } from './grid';
import { line } from './line';
import { HIDDEN, type Drawing, type Pen } from './pen';
import { HEIGHT, WIDTH } from './shapes';

/** How to draw some kinds of picture. `Key` names the further texts that they need. */
export type Drawings<Key extends string = never> = {
  readonly [Kind in Picture['kind']]?: (pen: Pen<Key>, data: Extract<Picture, { kind: Kind }>) => Drawing;
};

const FACT_DRAWINGS: Drawings = { array, frames, line, bond, chart, grid };

/** A picture, with its text alternative. `more` draws the kinds that no two-number fact has. It has the hue of `operator`. */
export function picture<Key extends string>(
  pen: Pen<Key>,
  data: Picture,
  more?: Drawings<Key>,
  operator?: string,
): VNode {
  const draw = { ...FACT_DRAWINGS, ...more }[data.kind] as (pen: Pen<Key>, data: Picture) => Drawing;
  const [description, shapes] = draw(pen, data);
  const said = description.split(HIDDEN).join(pen.i18n.text('sayUnknown'));
  return (
    <svg
      part="picture"
      class="drawing"
      data-operator={operator}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={said}
    >
      {shapes}
    </svg>
  );
}
