/** Whether two texts differ by at most `maxEdits` edits: a letter added, dropped or changed, or two letters swapped. */
export function isWithinEdits(a: string, b: string, maxEdits: number): boolean {
  if (a === b || maxEdits === 0) return a === b;
  if (a[0] === b[0]) return isWithinEdits(a.slice(1), b.slice(1), maxEdits);
  const edited = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    [a.slice(1, 2) + a.slice(0, 1) + a.slice(2), b],
  ];
  return edited.some(([left, right]) => isWithinEdits(left, right, maxEdits - 1));
}
