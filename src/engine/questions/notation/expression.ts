// A question as a tree. Reading, solving, writing, speaking and teaching all work on it.
import type { Operator } from '../facts';

/** What joins the parts of an expression. */
export type Form =
  | Operator
  | 'equals'
  | 'remainder'
  | 'round'
  | 'of'
  | 'half'
  | 'double'
  | 'count'
  | 'negative'
  | 'square'
  | 'cube'
  | 'percent'
  | 'fraction'
  | 'mixed'
  | 'brackets';

/** One or two expressions, joined. */
export interface Compound {
  readonly form: Form;
  readonly parts: readonly Expression[];
}

/** A compound, the gap, or a number's digits with any decimal point. */
export type Expression = Compound | string;

/** The number to find. */
export const GAP = '?';

/** How the plain form writes each compound. */
export const PLAIN_FORMS: Readonly<Record<Form, string>> = {
  add: '{a} + {b}',
  subtract: '{a} − {b}',
  multiply: '{a} × {b}',
  divide: '{a} ÷ {b}',
  equals: '{a} = {b}',
  remainder: '{a} r {b}',
  round: '{a} to the nearest {b}',
  of: '{a} of {b}',
  half: 'half of {a}',
  double: 'double {a}',
  count: 'count {a}',
  negative: '−{a}',
  square: '{a}²',
  cube: '{a}³',
  percent: '{a}%',
  fraction: '{a}/{b}',
  mixed: '{a} {b}',
  brackets: '({a})',
};

/** Makes a compound. */
export function compound(form: Form, ...parts: Expression[]): Compound {
  return { form, parts };
}

/** Whether an expression is a compound of one of some forms. */
export function is(expression: Expression, ...forms: Form[]): expression is Compound & { readonly matched: true } {
  return typeof expression !== 'string' && forms.includes(expression.form);
}

/** Turns a tree into a value, from its numbers up, and from left to right. */
export function fold<T>(
  expression: Expression,
  leaf: (text: string) => T,
  join: (parts: T[], compound: Compound) => T,
): T {
  if (typeof expression === 'string') return leaf(expression);
  return join(
    expression.parts.map(part => fold(part, leaf, join)),
    expression,
  );
}

/** An expression and all that is inside it. */
export function everyPart(expression: Expression): Expression[] {
  return [expression, ...(typeof expression === 'string' ? [] : expression.parts.flatMap(everyPart))];
}

/** How many gaps an expression has. */
export function gapsIn(expression: Expression): number {
  return everyPart(expression).filter(part => part === GAP).length;
}

/** Whether an expression is just a number: `7`, `−0.5`, `3/4` or `1 1/2`. */
export function isNumber(expression: Expression): boolean {
  if (is(expression, 'negative')) return isNumber(expression.parts[0]);
  return gapsIn(expression) === 0 && (typeof expression === 'string' || is(expression, 'fraction', 'mixed'));
}

/** An expression in the plain form. */
export function plainForm(expression: Expression): string {
  return fold(expression, String, ([a, b], { form }) => PLAIN_FORMS[form].replace('{a}', a).replace('{b}', b));
}
