// One way in which a topic asks: a question with blanks, and the numbers that may fill them.
// Any change to the draws changes the questions that published seeds give.
import { range } from '../core/numbers';
import type { Random } from '../core/random';

/** The whole numbers from `min` to `max`, going up in ones or in `step`. */
type Run = readonly [min: number, max: number, step?: number];

/** The numbers that may fill a blank. They can depend on those in the blanks before it, and must not be none. */
type Blank = Run | ((...earlier: number[]) => Run);

/** A question with blanks. */
export interface QuestionForm {
  /** The plain form, with `{n}` for each blank. A blank such as `{tens}` or `{tenths}` counts in that unit. */
  readonly template: string;
  readonly blanks: readonly Blank[];
  /** What else the numbers must satisfy. At least one draw in a hundred should pass. */
  readonly where: (...numbers: number[]) => boolean;
}

/** The power of ten that each kind of blank counts in. */
const UNITS: Readonly<Record<string, number>> = {
  hundredths: -2,
  tenths: -1,
  n: 0,
  tens: 1,
  hundreds: 2,
  thousands: 3,
};

/** Describes a form. */
export function form(
  template: string,
  blanks: readonly Blank[],
  where: QuestionForm['where'] = () => true,
): QuestionForm {
  return { template, blanks, where };
}

/** The numbers for the blank after `earlier`, as the first of them, the step and how many there are. */
function runAfter({ blanks }: QuestionForm, earlier: readonly number[]): [min: number, step: number, count: number] {
  const blank = blanks[earlier.length];
  const [min, max, step = 1] = typeof blank === 'function' ? blank(...earlier) : blank;
  return [min, step, Math.floor((max - min) / step) + 1];
}

/** A form with its blanks filled. */
export function filled({ template }: QuestionForm, numbers: readonly number[]): string {
  let next = 0;
  // Multiplying by 0.1 would give 0.30000000000000004.
  return template.replace(/\{(\w+)\}/g, (_, unit) => `${Number(`${numbers[next++]}e${UNITS[unit]}`)}`);
}

/** One draw of numbers for a form's blanks, or null when they break its rule. */
export function drawNumbers(random: Random, asked: QuestionForm): number[] | null {
  const numbers: number[] = [];
  while (numbers.length < asked.blanks.length) {
    const [min, step, count] = runAfter(asked, numbers);
    numbers.push(min + step * random(0, count - 1));
  }
  return asked.where(...numbers) ? numbers : null;
}

/** Every way to fill a form. A form can have tens of thousands, so call this only for a small one. */
export function everyFilling(asked: QuestionForm, earlier: number[] = []): number[][] {
  if (earlier.length === asked.blanks.length) return asked.where(...earlier) ? [earlier] : [];
  const [min, step, count] = runAfter(asked, earlier);
  return range(0, count - 1).flatMap(i => everyFilling(asked, [...earlier, min + step * i]));
}

/** Whether a form can ask a question, given in the plain form. */
export function canAsk(asked: QuestionForm, text: string): boolean {
  const written = text.match(/[\d.]+/g) ?? [];
  const numbers = (asked.template.match(/\w+\}|[\d.]+/g) as string[]).flatMap((token, i) =>
    token.endsWith('}') ? Number(`${written[i]}e${-UNITS[token.slice(0, -1)]}`) : [],
  );
  const isInRun = (number: number, i: number): boolean => {
    const [min, step, count] = runAfter(asked, numbers.slice(0, i));
    return number >= min && number < min + step * count && (number - min) % step === 0;
  };
  return numbers.every(isInRun) && asked.where(...numbers) && filled(asked, numbers) === text;
}
