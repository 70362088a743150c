import { plainText } from '../core/plain-text';

const MAX_LENGTH = 200;
const TOO_BIG = 1e12;

/** A language's signs in numbers. `group` is empty where a space groups thousands. */
export function numberSigns(lang: string): { group: string; decimal: string } {
  try {
    const parts = new Intl.NumberFormat([lang, 'en']).formatToParts(1e6 + 0.5);
    return { group: plainText(parts[1].value), decimal: parts[parts.length - 2].value };
  } catch {
    return { group: ',', decimal: '.' };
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
  const group = /[.,']/.test(text) ? numberSigns(lang).group : '';
  // A point or comma with at most one zero after it is a decimal separator in any language. With more zeros, the
  // language decides.
  const zeroFraction = group === '.' || group === '' ? /([,\u066b]0*|\.0?)$/ : /([.\u066b]0*|,0?)$/;
  const whole = text.replace(zeroFraction, '');
  return readGroups(whole.replace(/[.,'\u066c]/g, sign => (sign === group || sign === '\u066c' ? ' ' : sign)));
}
