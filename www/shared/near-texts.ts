/** Whether two texts differ by at most so many slips: a letter added, dropped or changed, or two letters swapped. */
export function isNear(a: string, b: string, slips: number): boolean {
  if (a === b || slips === 0) return a === b;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), slips);
  const mended = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    [a.slice(1, 2) + a.slice(0, 1) + a.slice(2), b],
  ];
  return mended.some(([left, right]) => isNear(left, right, slips - 1));
}
