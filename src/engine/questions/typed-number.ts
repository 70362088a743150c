import { plainText } from '../core/plain-text';

const MAX_LENGTH = 200;
const TOO_BIG = 1e12;

function groupSign(lang: string): string {
  try {
    const parts = new Intl.NumberFormat([lang, 'en']).formatToParts(1e6);
    return plainText(parts[1].value);
  } catch {
    return ',';
  }
}

function readGroups(text: string): number | null {
  // Thousands come in threes, or in India in twos before the last three.
  const [, sign, digits] = /^([+-]?) ?(\d+|[1-9]\d{0,2}(?: \d{3})+|[1-9]\d?(?: \d\d)+ \d{3})$/.exec(text) ?? [];
  const size = Number(digits?.replace(/ /g, ''));
  if (!(size < TOO_BIG)) return null;
  return sign === '-' ? 0 - size : size;
}

/**
 * Reads a typed answer as a whole number of at most 12 digits, or returns null when it is none.
 * `lang` decides which sign groups thousands: `1.200` is 1200 in German and not whole in English.
 */
export function readTypedNumber(typed: string, lang: string = 'en'): number | null {
  if (typed.length > MAX_LENGTH) return null;
  const text = plainText(typed);
  // Most answers are bare digits, and asking Intl is the slow part.
  const group = /[.,']/.test(text) ? groupSign(lang) : '';
  // A point or comma with at most one zero after it is a decimal separator in any language. With more zeros, the
  // language decides.
  const zeroFraction = group === '.' || group === '' ? /([,\u066b]0*|\.0?)$/ : /([.\u066b]0*|,0?)$/;
  const whole = text.replace(zeroFraction, '');
  return readGroups(whole.replace(/[.,'\u066c]/g, sign => (sign === group || sign === '\u066c' ? ' ' : sign)));
}
