// What the simulations share.

/** Converts log-odds to a probability. */
export const logistic = odds => 1 / (1 + Math.exp(-odds));

/** A draw from the standard normal distribution. `chance` gives numbers from 0 to 1. */
export const normal = chance => Math.sqrt(-2 * Math.log(1 - chance())) * Math.cos(2 * Math.PI * chance());

/** The middle of some numbers. */
export function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** A share as a whole percentage. */
export const percent = share => `${Math.round(100 * share)}%`;

/** Prints a table in Markdown. */
export function printTable(title, heads, rows) {
  console.log(`\n### ${title}\n`);
  for (const cells of [heads, heads.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
}
