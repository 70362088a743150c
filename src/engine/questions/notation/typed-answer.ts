// What a child's typing means as the answer to an equation. Two-number facts use `readTypedNumber` alone.
import { answerValue, hasRemainder } from '../answer-value';
import type { Equation } from '../facts';
import { numberSigns, readTypedNumber } from '../typed-number';
import { MAX_DIGITS } from '../limits';
import { plainSigns } from './signs';

const MAX_LENGTH = 200;

const withoutLeadingZeros = (text: string): string => text.replace(/(^|[ /−])0+(?=\d)/g, '$1');

/** `7r1`, with any word or dots for the `r`. */
function readRemainder(text: string): string | null {
  const [, times, rest] = /^(\d+) ?[\p{L}\p{M}?]+\.? ?(\d+)$/u.exec(text) ?? [];
  return times ? `${times} r ${rest}` : null;
}

function readFraction(text: string): string | null {
  const [, sign, whole = '', top, bottom] = /^([+-]?) ?(\d+ )?(\d+) ?\/ ?(0*[1-9]\d*)$/.exec(text) ?? [];
  return top ? `${sign === '-' ? '−' : ''}${whole}${top}/${bottom}` : null;
}

/** A whole number by the language's rules. Otherwise the last point or comma is a decimal mark. */
function readDecimal(text: string, lang: string, answer: string): string | null {
  const number = readTypedNumber(text, lang);
  if (number !== null) return `${number}`.replace('-', '−');
  const [, sign, digits, mark, decimals] = /^([+-]?) ?(\d*|\d.*[.,' ]\d{3})([.,])(\d+)$/.exec(text) ?? [];
  const whole = mark && !digits.includes(mark) ? readTypedNumber(digits || '0', lang) : null;
  // Where spaces group thousands, 4.700 is 4.7. A child who meant 4700 gets a hint instead of a miss.
  const mayBeThousands = decimals?.length === 3 && whole && mark !== numberSigns(lang).decimal;
  if (whole === null || (mayBeThousands && `${whole}${decimals}` === answer.replace('−', ''))) return null;
  return `${sign === '-' ? '−' : ''}${whole}.${decimals}`;
}

/** A fraction around a gap, such as `9/12` for `?/12`, counts as its missing number. */
function inGap(typed: string, { text }: Equation): string | null {
  const [, top, bottom] = /(\d+(?=\/\?)|\?)\/(\d+|\?)/.exec(text) ?? [];
  const parts = typed.split('/');
  if (!top || parts.length === 1) return typed;
  if (top === '?') return parts[1] === bottom && !typed.includes(' ') ? parts[0] : null;
  return parts[0] === top ? parts[1] : null;
}

/** Whether the typing is the number or division that the question asks to have in another form. */
function isCopy(typed: string, { text, answer }: Equation): boolean {
  return (
    typed !== answer &&
    text.replace(' ÷ ', '/').split(' = ').includes(typed) &&
    /^[^+×]*$/.test(text) &&
    !/ − |of/.test(text)
  );
}

/**
 * Reads what a child typed, as a plain answer such as `0.70`, `6/10` or `7 r 1`. Null when it is no answer of the form
 * wanted, or only copies the question.
 */
export function readTypedAnswer(typed: string, equation: Equation, lang: string): string | null {
  if (typed.length > MAX_LENGTH) return null;
  const signs = plainSigns(typed.replace(/\.{2,}$/, '.'));
  const text = equation.text.includes('?%') ? signs.replace(/ ?%$/, '') : signs;
  const read = hasRemainder(equation.answer)
    ? readRemainder(text)
    : (readFraction(text) ?? readDecimal(text, lang, equation.answer));
  const plain = read && withoutLeadingZeros(read);
  if (!plain || plain.replace(/\D/g, '').length > MAX_DIGITS || isCopy(plain, equation)) return null;
  return answerValue(plain) === 0 && plain[0] === '−' ? '0' : inGap(plain, equation);
}
