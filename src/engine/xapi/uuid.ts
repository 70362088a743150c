import { randomAt } from '../core/random';

/**
 * The UUID of some JSON data. It has the form of version 4, which every store takes. Stores hold these, so any change
 * would make a record that is sent again count twice.
 */
export function uuidOf(data: unknown): string {
  const text = JSON.stringify(data);
  // A source has 32 bits of state, so each quarter has its own.
  const hex = [0, 1, 2, 3]
    .map(quarter => randomAt(text, 'xapi', quarter)(0, 0xffffffff).toString(16).padStart(8, '0'))
    .join('');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}
