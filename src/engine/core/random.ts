// Any change to this file changes the questions that every published seed gives.

/** Draws the next whole number from `min` to `max`. */
export type Random = (min: number, max: number) => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * A source of random numbers that depends only on the seed and a place in the game, such as a
 * round and an index. It uses 32-bit integer arithmetic, so every browser agrees.
 */
export function randomAt(seed: string, ...place: readonly (string | number)[]): Random {
  const text = [...place, seed].join('/');
  let state = 0;
  for (let i = 0; i < text.length; i++) state = scramble(state + text.charCodeAt(i) + 1);
  return (min, max) => {
    state = (state + 0x9e3779b9) >>> 0;
    return min + (scramble(state) % (max - min + 1));
  };
}

/** One item of a list that is not empty. */
export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random(0, items.length - 1)];
}

/** A copy of the list in random order. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(random(0, result.length), 0, item);
  return result;
}
