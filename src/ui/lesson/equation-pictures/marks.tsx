// What the pictures of equations share.
import { h, type VNode } from '@stencil/core';
import { range } from '../../../engine/core/numbers';
import type { Amount } from '../../../engine/questions/equation-picture';
import { fold, GAP, is } from '../../../engine/questions/notation/expression';
import { parse } from '../../../engine/questions/notation/parse';
import type { enLessons } from '../../../locales/english/lessons';
import { templateOf } from '../../../locales/equations';
import type { Content } from '../../frame/box';
import type { Pen } from '../pictures/pen';
import { label, stroke, widthOf, type LabelStyle, type Point } from '../pictures/shapes';

/** A pen that has the texts of these pictures. */
export type LessonPen = Pen<keyof typeof enLessons>;

/** Something in the plain form, such as `0.75`, `15%` or `3 × 4`, on one line in the language's signs. */
export function write(pen: LessonPen, text: string): string {
  return fold(
    parse(text),
    number => (number === GAP ? number : pen.number(Number(number))),
    ([a, b], { form }) => templateOf(pen, form).replace('{a}', a).replace('{b}', b),
  );
}

/** What a bar model says for a whole number. */
export function amountText(pen: LessonPen, { value, text, isAnswer = false }: Amount): string {
  if (text) return write(pen, text);
  const digits = pen.secret(value, isAnswer);
  // The question, too, has a space between the thousands of a long number.
  return digits.length > 4 ? digits.replace(/.(?=(.{3})+$)/g, '$&\u202f') : digits;
}

/** A label for something in the plain form. A fraction is stacked. */
export function plainLabel(pen: LessonPen, text: string, [x, y]: Point, style: LabelStyle & { size: number }): Content {
  const tree = parse(text);
  if (!is(tree, 'fraction')) return label(write(pen, text), [x, y], style);
  const [top, bottom] = tree.parts.map(part => write(pen, part as string));
  const width = Math.max(widthOf(top, style.size), widthOf(bottom, style.size)) + 2;
  return [
    label(top, [x, y - 0.6 * style.size], style),
    stroke('picture-line', `M${x - width / 2} ${y}h${width}`, 1.5),
    label(bottom, [x, y + 0.6 * style.size], style),
  ];
}

/** A tinted area, in the colour of a group of dots. */
export const shade = (group: 'first' | 'second', path: string): VNode => (
  <path part={`dots ${group}`} class={`dots shade ${group}`} d={path} />
);

/** The path of the lines that cut a box into equal columns. */
export const columnCuts = ([x, y]: Point, width: number, height: number, parts: number): string =>
  range(1, parts - 1)
    .map(i => `M${x + (i * width) / parts} ${y}v${height}`)
    .join('');

/** The path of the lines that cut a box into equal rows. */
export const rowCuts = ([x, y]: Point, width: number, height: number, parts: number): string =>
  range(1, parts - 1)
    .map(i => `M${x} ${y + (i * height) / parts}h${width}`)
    .join('');
