// The shapes that pictures are made of. All pictures are drawn in one box, so that the keys under them stay in place.
import { h, type VNode } from '@stencil/core';

/** A place in the box, from its top left corner. */
export type Point = readonly [x: number, y: number];

/** The size of the box. */
export const [WIDTH, HEIGHT] = [160, 130];

/** The width of a bold digit, as a share of the font size. */
const DIGIT_WIDTH = 0.66;

/** How a label is drawn. */
export interface LabelStyle {
  /** The font size. */
  readonly size?: number;
  /** The widest that it may be. A longer text is made smaller. */
  readonly room?: number;
  /** `wanted` is the answer or its `?`, `asked` the same on a filled circle, and `minor` a heading. */
  readonly tone?: 'wanted' | 'asked' | 'minor' | false;
}

/** About how wide a label is. */
export const widthOf = (text: string, size: number): number => text.length * size * DIGIT_WIDTH;

/** A path. `part` is also its class, which gives its colour. */
export const stroke = (part: string, path: string, width: number = 2): VNode => (
  <path part={part} class={part} d={path} stroke-width={width} />
);

/** The path around a rectangle. */
export const box = (corner: Point, width: number, height: number): string => `M${corner}h${width}v${height}h${-width}z`;

/** The path of a bracket over what lies between two `x`. With a negative `depth`, it is under it. */
export const bracket = (from: number, to: number, y: number, depth: number = 4): string =>
  `M${from} ${y + depth}V${y}H${to}v${depth}`;

/** Dots in cells of some size. Each is the cap of a tiny line segment, so that a whole group is one `<path>`. */
export const dots = (group: string, points: readonly Point[], cell: number): VNode =>
  stroke(`dots ${group}`, points.map(point => `M${point}h.01`).join(''), cell * (group === 'second' ? 0.64 : 0.74));

/** A text, centred on a point. */
export const label = (text: string, [x, y]: Point, { size = 15, room = WIDTH, tone }: LabelStyle = {}): VNode => (
  <text
    part={tone === 'asked' ? 'picture-label asked' : 'picture-label'}
    class={tone || ''}
    x={x}
    y={y}
    dy=".35em"
    font-size={Math.min(size, room / widthOf(text, 1))}
  >
    {text}
  </text>
);
