/** A mark from 0 to 100 as a percentage, with up to two decimals. */
export function writeMark(lang: string, mark: number): string {
  return new Intl.NumberFormat(lang, { style: 'percent', maximumFractionDigits: 2 }).format(mark / 100);
}
