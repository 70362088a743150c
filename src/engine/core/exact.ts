// Exact arithmetic, in which 0.1 + 0.2 is 0.3. It is a tenth of the size of fraction.js, which the tests compare it with.

/** A number as a fraction in its lowest terms. `bottom` is positive. */
export interface Exact {
  readonly top: bigint;
  readonly bottom: bigint;
}

const abs = (value: bigint): bigint => (value < 0n ? -value : value);

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? abs(a) : greatestCommonDivisor(b, a % b);
}

/** The number `top` ÷ `bottom`, where `bottom` is not 0. */
export function exact(top: bigint, bottom: bigint = 1n): Exact {
  const divisor = greatestCommonDivisor(top, bottom) * (bottom < 0n ? -1n : 1n);
  return { top: top / divisor, bottom: bottom / divisor };
}

/** The value of digits with an optional decimal point, such as `3.40`. */
export function fromDecimal(text: string): Exact {
  const [whole, decimals = ''] = text.split('.');
  return exact(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}

/** A number's size as a decimal, without its sign. Null when that needs more than `maxPlaces` places. */
export function toDecimal({ top, bottom }: Exact, maxPlaces: number): string | null {
  const scaled = abs(top) * 10n ** BigInt(maxPlaces);
  if (scaled % bottom !== 0n) return null;
  const digits = `${scaled / bottom}`.padStart(maxPlaces + 1, '0');
  return `${digits.slice(0, -maxPlaces)}.${digits.slice(-maxPlaces)}`.replace(/\.?0*$/, '');
}

/** `a` + `b`. */
export const add = (a: Exact, b: Exact): Exact => exact(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);

/** −`a`. */
export const negate = (a: Exact): Exact => exact(-a.top, a.bottom);

/** `a` × `b`. */
export const multiply = (a: Exact, b: Exact): Exact => exact(a.top * b.top, a.bottom * b.bottom);

/** `a` ÷ `b`, where `b` is not 0. */
export const divide = (a: Exact, b: Exact): Exact => exact(a.top * b.bottom, a.bottom * b.top);

/** The greatest whole number that is not above `a`. */
export const floor = ({ top, bottom }: Exact): Exact => exact((top - (((top % bottom) + bottom) % bottom)) / bottom);

/** Whether a number is whole, and 0 or more. */
export const isNatural = ({ top, bottom }: Exact): boolean => bottom === 1n && top >= 0n;

/** The number whose cube is `a`, or null when no fraction is. */
export function cubeRoot(a: Exact): Exact | null {
  const parts = [a.top, a.bottom];
  const roots = parts.map(part => BigInt(Math.round(Math.cbrt(Number(part % 10n ** 45n)))));
  return roots.every((root, i) => root ** 3n === parts[i]) ? exact(roots[0], roots[1]) : null;
}
