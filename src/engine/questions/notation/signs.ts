// The many ways in which people type the same sign.
import { plainText } from '../../core/plain-text';

/** A fraction in one character, or in raised and lowered digits, and the whole number before it. */
const SMALL_FRACTION = /(?:(\d) ?)?([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+)/g;

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[⁄∕]/g, '/'],
  [/\u066a/g, '%'],
  [/\u066b/g, '.'],
  [/(\[ ?\]|\( ?\)|\.{2,}|[?؟_…□☐▢◻⬜◯○])+\.?/g, '?'],
  [/\[/g, '('],
  [/\]/g, ')'],
  [/ ?(\^ ?2(?![\d.])|squared)/g, '²'],
  [/ ?(\^ ?3(?![\d.])|cubed)/g, '³'],
  [/per ?cent/g, '%'],
  [/[x*·⋅∙✕✖]|times|multiplied by/g, '×'],
  [/[:∶]|divided by/g, '÷'],
  [/plus/g, '+'],
  [/minus/g, '-'],
  [/remainder|rem/g, 'r'],
  [/half of/g, 'half'],
  [/(rounded )?to (the )?nearest/g, 'nearest'],
];

/** What a number may be rounded to, from thousandths up. */
const UNITS = ['thousandth', 'hundredth', 'tenth', 'whole number', 'ten', 'hundred', 'thousand'];

/** Text in lower case, with one spelling of each sign, phrase and blank. */
export function plainSigns(text: string): string {
  const start = plainText(text)
    .toLowerCase()
    .replace(SMALL_FRACTION, (_, whole, fraction) => (whole ? `${whole} ` : '') + fraction.normalize('NFKC'));
  return SPELLINGS.reduce((plain, [spelling, sign]) => plain.replace(spelling, sign), start).replace(
    new RegExp(`nearest (${UNITS.join('|')})\\b`),
    (_, unit) => `nearest ${Number(`1e${UNITS.indexOf(unit) - 3}`)}`,
  );
}
