// The symbols of the plain form, for storing an equation where space is short or only ASCII is allowed.

/** Stored data depends on this order. A later release may add at the end, up to 35 in all. */
export const SYMBOLS: readonly string[] =
  '_|0|1|2|3|4|5|6|7|8|9|.|/| + | − | × | ÷ | = ?| = |?|(|)|%|²|³| r |half of | of |double | to the nearest |−| |count '.split(
    '|',
  );

/** How many symbols one packed number holds. */
const CHUNK = 5;

/** The place in {@link SYMBOLS} of each symbol of a text. Any other character is left out. */
export function symbolsIn(text: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < text.length;) {
    const place = SYMBOLS.findIndex(symbol => text.startsWith(symbol, at));
    if (place >= 0) places.push(place);
    at += SYMBOLS[place]?.length ?? 1;
  }
  return places;
}

/** A text as one base-36 digit for each symbol. No digit is 0, so that a run of them can be read as a number. */
export function toDigits(text: string): string {
  return symbolsIn(text)
    .map(place => (place + 1).toString(36))
    .join('');
}

/** The reverse of {@link toDigits}. */
export function fromDigits(digits: string): string {
  return [...digits].map(digit => SYMBOLS[parseInt(digit, 36) - 1]).join('');
}

/** A text as whole numbers. */
export function packText(text: string): number[] {
  return [...toDigits(text).matchAll(new RegExp(`.{1,${CHUNK}}`, 'g'))].map(([chunk]) => parseInt(chunk, 36));
}

/** The reverse of {@link packText}. */
export function unpackText(chunks: readonly (number | null)[]): string {
  return fromDigits(chunks.map(chunk => chunk?.toString(36)).join(''));
}
