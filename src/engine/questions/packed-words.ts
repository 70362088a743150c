// Any text as whole numbers, for a question in words. `plain-symbols.ts` is shorter, but holds only sums.

/** Each UTF-16 unit is one digit, raised by 1, so that 0 can fill the last number. */
const BASE = 0x10001;

/** Three digits fit a safe integer. */
const PLACES = [0, 1, 2];

/** A text as whole numbers. */
export function packWords(text: string): number[] {
  return Array.from(text.matchAll(/.{1,3}/gs), ([units]) =>
    units.split('').reduce((number, unit, place) => number + (unit.charCodeAt(0) + 1) * BASE ** place, 0),
  );
}

/** The reverse of {@link packWords}. */
export function unpackWords(numbers: readonly (number | null)[]): string {
  const digits = numbers.flatMap(number => PLACES.map(place => Math.floor(Number(number) / BASE ** place) % BASE));
  return digits.map(digit => (digit > 0 ? String.fromCharCode(digit - 1) : '')).join('');
}
