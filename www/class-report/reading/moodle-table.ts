// Finds the attempts in one of Moodle's SCORM reports. As Moodle gives it, a row has a name, any identity fields,
// the attempt, its start, its last access and its score.
import { msg, str } from '@lit/localize';
import { range } from '../../../src/engine/core/numbers';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { columnName, type Row } from '../markbook/name-columns';
import { isolated } from '../markbook/names';
import { columnsIn, hasTime, isAttemptNumber, isDate, markIn, type Columns, type Rows } from './moodle-columns';
import { accountsIn, nameColumnsIn } from './moodle-people';

/** One attempt's cells. The person's identity fields, such as the email address, are gone. */
export interface PersonRow {
  readonly account: string;
  readonly attempt: string;
  readonly started: string;
  readonly last: string;
  readonly mark: string;
  /** The cells of each answer that was given. */
  readonly answers: readonly Row[];
}

/** A report's content. */
export interface MoodleTable {
  readonly headings: Row;
  /** The activity's title. The Basic report has none. */
  readonly title?: string;
  /** The headings of the first answer. */
  readonly answerHeadings: Row;
  readonly attempts: readonly PersonRow[];
  /** The people whose rows could not be read. */
  readonly unread: readonly string[];
}

const NOBODY = msg('Nobody in this Moodle report has started the activity.');

const hasStarted = (row: Row): boolean => row.filter(isDate).length >= 2 && !isAbsent(row);
const isAbsent = (row: Row): boolean => row.filter(cell => cell === '-').length >= 4 && !row.some(hasTime);

function unclear(what: 'dates' | 'marks' | 'names', headings: Row, places: readonly number[]): string {
  if (places.length === 0)
    return what === 'names'
      ? msg('This looks like a Moodle report, but it has no names. Add the file as Moodle gave it.')
      : msg('This looks like a Moodle report, but it has no marks. Add the file as Moodle gave it.');
  const quoted = places.map(at => msg(str`“${isolated(columnName(headings, at))}”`));
  const list = teacherI18n.list(quoted, 'disjunction');
  const doubts = {
    dates: msg(str`This looks like a Moodle report, but the start and the last access could be under ${list}.`, {
      desc: 'The placeholder lists column headings, joined by “or”.',
    }),
    marks: msg(str`This looks like a Moodle report, but the marks could be under ${list}.`, {
      desc: 'The placeholder lists column headings, joined by “or”.',
    }),
    names: msg(str`This looks like a Moodle report, but the names could be under ${list}.`, {
      desc: 'The placeholder lists column headings, joined by “or”.',
    }),
  };
  return `${doubts[what]} ${msg('Delete the columns that Moodle did not write, and add it again.')}`;
}

function rowsIn(given: readonly Row[]): (Rows & { people: readonly Row[] }) | null {
  const filled = (row: Row): number => row.filter(Boolean).length;
  const rows = given.map(row => row.map(cell => cell.trim())).filter(row => filled(row) >= 5);
  const first = rows.findIndex(row => hasStarted(row) || isAbsent(row));
  if (first < 1) return null;
  // Rows that someone has put under the headings, such as notes, are not as full.
  const headings = rows.slice(0, first).reduce((fullest, row) => (filled(row) > filled(fullest) ? row : fullest));
  const people = rows.slice(first).filter(row => row.join() !== headings.join());
  return { headings, people, started: people.filter(hasStarted), absent: people.filter(isAbsent) };
}

function personRow(row: Row, account: string, columns: Columns): PersonRow {
  const cell = (at: number): string => row[at] ?? '';
  return {
    account,
    attempt: cell(columns.attempt),
    started: cell(columns.started),
    last: cell(columns.last),
    // The Score column follows the grading method, and may count finished parts. The activity's own column has our mark.
    mark: cell(columns.own ?? columns.score),
    answers: columns.answers.map(places => places.map(cell)).filter(cells => cells.some(Boolean)),
  };
}

/** The Moodle report in some rows, an error message if it cannot be read, or null if the rows are not a report. */
export function moodleTableIn(given: readonly Row[]): MoodleTable | string | null {
  const rows = rowsIn(given);
  if (!rows) return null;
  const { headings, people } = rows;
  if (rows.started.length === 0) return people.every(isAbsent) ? NOBODY : null;
  const columns = columnsIn(rows);
  if (!columns || 'lacks' in columns) return columns && unclear(columns.lacks, headings, columns.places);

  const { answers, ...singles } = columns;
  const taken = new Set([...Object.values(singles), ...answers.flat()]);
  const others = range(0, headings.length - 1).filter(at => !taken.has(at));
  const names = nameColumnsIn(headings, people, others, columns.attempt);
  if ('candidates' in names) return unclear('names', headings, names.candidates);
  const accounts = accountsIn(
    people,
    names.columns,
    others.filter(at => !names.columns.includes(at)),
    columns.attempt,
  );

  const isAttempt = (row: Row): boolean =>
    isAttemptNumber(row[columns.attempt]) &&
    [columns.started, columns.last].every(at => isDate(row[at])) &&
    (markIn(row[columns.score]) !== null || /^-?$/.test(row[columns.score] ?? ''));
  return {
    headings,
    title: headings[columns.own ?? -1],
    answerHeadings: (answers[0] ?? []).map(at => headings[at]),
    attempts: people.flatMap((row, y) => (isAttempt(row) ? personRow(row, accounts[y], columns) : [])),
    unread: accounts.filter((_, y) => !isAttempt(people[y]) && people[y][columns.attempt] !== '-'),
  };
}
