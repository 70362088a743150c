/** A school year in England with its children's ages, as values for a text. Year 1 is from 5 to 6. */
export function schoolYear(n: number): { n: number; from: number; to: number } {
  return { n, from: n + 4, to: n + 5 };
}
