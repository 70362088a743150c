/** The last digit of a whole number. */
export const ones = (number: number): number => number % 10;

/** Whether none of some numbers ends in 0. */
export const noneRound = (...numbers: number[]): boolean => numbers.every(ones);

/** The greatest common divisor. */
export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Whether a fraction is under 1 and in its lowest terms. */
export const isSimplest = (top: number, bottom: number): boolean => top < bottom && gcd(top, bottom) === 1;
