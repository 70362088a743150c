/** The lowest and highest of a run of whole numbers, both included. */
export type Span = readonly [min: number, max: number];

/** Every whole number from `min` to `max`. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, offset) => min + offset);
}

/** Whether `value` is a whole number from `min` to `max`. */
export function isWithin(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** The number nearest to `value` from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The first item with the highest score, from a list that is not empty. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The distinct numbers of a list, lowest first. */
export function sortedSet(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
