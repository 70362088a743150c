// Any question, in a language's numbers and words.
import { fold, GAP, PLAIN_FORMS, type Expression, type Form } from '../engine/questions/notation/expression';
import { numberSigns } from '../engine/questions/typed-number';
import type { EssentialKey } from './english/essentials';
import { enEquations, type EquationKey } from './english/equations';
import { SPOKEN, type Maths } from './maths';
import type { Translator } from './translator';

/** What is needed to write and say a question. */
export interface Wording {
  readonly i18n: Translator<EssentialKey | EquationKey>;
  readonly maths: Maths;
  /** The language of the page. Its decimal mark is used even where the texts fall back to English. */
  readonly lang: string;
}

/** The forms that a language writes in its own way, with the key of each one's text. */
export const WRITTEN = {
  of: 'writeOf',
  half: 'writeHalf',
  double: 'writeDouble',
  count: 'writeCount',
  round: 'writeRound',
  remainder: 'writeRemainder',
  percent: 'writePercent',
} as const;

const SAID: Readonly<Record<Exclude<Form, 'equals'>, EssentialKey | EquationKey>> = {
  ...SPOKEN,
  ...WRITTEN,
  remainder: 'sayRemainder',
  percent: 'sayPercent',
  negative: 'sayNegative',
  square: 'saySquare',
  cube: 'sayCube',
  brackets: 'sayBrackets',
  mixed: 'sayMixed',
  fraction: 'sayFraction',
};

/** A number in the language's digits, with its decimal mark. */
export function writeNumber({ i18n, lang }: Wording, number: string): string {
  return number.replace(/[\d.]/g, sign => (sign === '.' ? numberSigns(lang).decimal : i18n.number(Number(sign))));
}

/** How a form is written, with `{a}` and `{b}` for its parts. */
export function templateOf({ i18n, maths }: Omit<Wording, 'lang'>, form: Form): string {
  if (form === 'multiply' || form === 'divide') return `{a} ${maths.signs[form]} {b}`;
  return form in WRITTEN ? i18n.text(WRITTEN[form as keyof typeof WRITTEN]) : PLAIN_FORMS[form];
}

/** An expression on one line: `0,7`, `3/5` or `7 reste 1`. */
export function writeExpression(wording: Wording, expression: Expression): string {
  return fold(
    expression,
    number => writeNumber(wording, number),
    ([a, b], { form }) => templateOf(wording, form).replace(/\{([ab])\}/g, (_, name) => (name === 'a' ? a : b)),
  );
}

/** An expression in words: "3 quarters of 24". As with a fact, a closing "equals what" is left out. */
export function sayExpression(wording: Wording, expression: Expression): string {
  const { text } = wording.i18n;
  const said = fold(
    expression,
    number => (number === GAP ? text('sayUnknown') : writeNumber(wording, number)),
    ([a, b], { form, parts }) => {
      if (form === 'equals') return parts[1] === GAP ? a : text('sayEquals', { problem: a, answer: b });
      // Its number would be the answer, so a child who listens counts the words.
      if (form === 'count') return text('sayCount', { a: Array(Number(parts[0])).fill(text('sayDot')).join(', ') });
      const named = `sayOver${parts[1]}`;
      const count = Number(parts[0]);
      return form === 'fraction' && named in enEquations && count >= 0
        ? text(named as EquationKey, { count })
        : text(SAID[form], { a, b });
    },
  );
  return said.replace(/[,،、，]$/, '');
}
