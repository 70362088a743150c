// Whose each row of a Moodle report is. Only the name is taken: the other fields tell namesakes apart, and are dropped.
import { groupBy } from '../../../src/engine/core/group-by';
import { cellsAt, columnsByHeading, joinName, majority, narrowDown, type Row } from '../markbook/name-columns';
import { numberDuplicates, withoutEmails } from '../markbook/names';
import { NO_NAME } from './stand-in-names';

/** The columns of the name, or of the first name and the surname, among those at `places`. `candidates` has any that fit equally well. */
export function nameColumnsIn(
  headings: Row,
  rows: readonly Row[],
  places: readonly number[],
  attemptAt: number,
): { columns: readonly number[] } | { candidates: readonly number[] } {
  const named = columnsByHeading(
    headings.map((heading, at) => (places.includes(at) ? heading : '')),
    rows,
  );
  if (named.length > 0) return { columns: named };
  const holds = (at: number, pattern: RegExp): boolean =>
    majority(rows, row => pattern.test(withoutEmails(row[at] ?? '')));
  const worded = places.filter(at => holds(at, /[\p{L}\p{M}]{2}|\p{Lo}/u));
  const variety = (at: number): number => new Set(cellsAt(rows, at)).size;
  const found = narrowDown(
    worded,
    // A class or a town repeats down its column.
    at => variety(at) * 2 > Math.max(...worded.map(variety)),
    at => at < attemptAt,
    at => holds(at, /^\P{Ll}/u),
    at => holds(at, /^\D+$/),
    at => holds(at, /\S\s\S/),
    at => cellsAt(rows, at).length === rows.length,
  );
  const isInHalves = found.length === 2 && found[1] === found[0] + 1 && !holds(found[0], /\s/);
  if (isInHalves) return { columns: found };
  // Moodle puts the email address after the name.
  const best = narrowDown(found, at => majority(rows, row => row[at + 1]?.includes('@')));
  return best.length === 1 ? { columns: best } : { candidates: best };
}

/** Each row's pupil, with the second of two people of one name numbered. `fields` are the other columns that may be Moodle's. */
export function accountsIn(
  rows: readonly Row[],
  columns: readonly number[],
  fields: readonly number[],
  attemptAt: number,
): string[] {
  const nameOf = (row: Row): string => joinName(columns.map(at => withoutEmails(row[at] ?? ''))) || NO_NAME;
  const holding = (pattern: RegExp): number[] =>
    fields.filter(at => majority(rows, row => pattern.test(row[at] ?? '')));
  const [emails, ids] = [holding(/@/), holding(/@|^\S*\d{3}\S*$|^\p{Ll}\S+$/u)];
  const namesakes = groupBy(rows, nameOf);
  // A teacher's note on one attempt does not make a second person. Two first attempts do.
  const isShared = (name: string): boolean => {
    const attempts = (namesakes.get(name) ?? []).map(row => row[attemptAt]);
    return new Set(attempts).size < attempts.length || attempts.includes('-');
  };
  const key = (row: Row, places: readonly number[]): string =>
    JSON.stringify([nameOf(row), ...places.map(at => row[at])]);
  const personOf = (row: Row): string =>
    key(row, emails.length > 0 || !isShared(nameOf(row)) ? emails : narrowDown(fields, at => ids.includes(at)));
  // The order must not depend on a column that a teacher added, or the namesakes would change places.
  const order = (row: Row): string => key(row, ids) + personOf(row);
  const people = [...groupBy(rows, personOf).values()].sort(([a], [b]) => (order(a) < order(b) ? -1 : 1));
  const names = numberDuplicates(people.map(([row]) => nameOf(row)));
  const accounts = new Map(people.flatMap((own, at) => own.map(row => [row, names[at]] as const)));
  return rows.map(row => accounts.get(row) as string);
}
