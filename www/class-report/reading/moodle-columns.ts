// Which column of one of Moodle's SCORM reports holds what. The headings are in the teacher's language, and a teacher
// may have added or moved columns, so the cells tell which is which. An English heading settles it.
import { groupBy } from '../../../src/engine/core/group-by';
import { range } from '../../../src/engine/core/numbers';
import { plainText } from '../../../src/engine/core/plain-text';
import { majority, narrowDown, type Row } from '../markbook/name-columns';
import { numberIn } from './moodle-cells';
import { readMoodleDate } from './moodle-date';

/** A report's rows. Someone who never started has a dash in each of Moodle's own four columns. */
export interface Rows {
  readonly headings: Row;
  readonly started: readonly Row[];
  readonly absent: readonly Row[];
}

/** The index of each of Moodle's columns after the person. */
export interface Columns {
  readonly attempt: number;
  readonly started: number;
  readonly last: number;
  readonly score: number;
  /** The activity's own score, under its title. The Basic report has none. */
  readonly own?: number;
  /** The columns of each answer. */
  readonly answers: readonly (readonly number[])[];
}

/** Whether a cell has a date, in words, in numbers or as a spreadsheet's number of days. */
export function isDate(cell: string = ''): boolean {
  const text = plainText(cell);
  return /^[^@]{0,80}$/.test(text) && /^[3-6]\d{4}([.,]\d+)?$|\d\D+\d+\D+\d|\d\D{4,}\d{4}$/.test(text);
}

/** Whether a date has a time of day. */
export const hasTime = (cell: string = ''): boolean =>
  /\d ?[:h時时] ?\d\d|\s\d\d?\.\d\d$|^\d{5}[.,]\d/.test(plainText(cell));

/** Whether a cell could be an attempt's number. */
export const isAttemptNumber = (cell: string = ''): boolean => /^[1-9]\d{0,3}(\.0)?$/.test(cell);

/** A mark from 0 to 100, or null. */
export function markIn(cell: string = ''): number | null {
  const mark = numberIn(cell.replace(/\s*(%|\/\s*100)$/, ''));
  return mark !== null && mark >= 0 && mark <= 100 ? Math.round(mark * 100) / 100 : null;
}

/** Whether two marks are the same, though a spreadsheet may have rounded one. */
export const isSameMark = (a: number, b: number): boolean => Math.abs(a - b) <= 0.5;

/** The columns under headings that count from 0, such as "Response 0". A teacher's "Test 1" has no such series. */
function answerColumns(headings: Row): number[][] {
  const numbered = headings.flatMap((heading, at) => {
    const [, before, number, after] = /^(\D*)(\d+)(\D*)$/.exec(plainText(heading)) ?? [];
    return number ? { at, number: Number(number), stem: `${before} ${after}` } : [];
  });
  // A translation may have one word for two of an answer's columns.
  const twins = [...groupBy(numbered, ({ stem, number }) => stem + number).values()];
  const columns = twins.flatMap(same => same.map((each, i) => ({ ...each, stem: each.stem + i })));
  const series = [...groupBy(columns, ({ stem }) => stem).values()].filter(all =>
    all.some(({ number }) => number === 0),
  );
  const longest = Math.max(0, ...series.map(({ length }) => length));
  // An activity's title may end in 0 too.
  const answerSeries = series.filter(({ length }) => length > 1 || longest === 1);
  const numbers = [...new Set(answerSeries.flat().map(({ number }) => number))].sort((a, b) => a - b);
  return numbers.map(number => answerSeries.map(all => all.find(each => each.number === number)?.at ?? -1));
}

/** Keeps the columns that are Moodle's, by their English heading and by its dashes. */
function moodleColumnsAmong({ headings, absent }: Rows, places: readonly number[], english: RegExp): number[] {
  return narrowDown(
    places,
    at => english.test(headings[at]),
    at => majority(absent, row => row[at] === '-'),
  );
}

function dateColumns(rows: Rows, free: readonly number[]): number[] {
  const dated = free.filter(at => majority(rows.started, row => isDate(row[at])));
  const timed = dated.filter(at => majority(rows.started, row => hasTime(row[at])));
  // A birthday has no time, but a spreadsheet may have dropped Moodle's times too.
  const found = timed.length > 1 ? timed : dated;
  const named = moodleColumnsAmong(rows, found, /^(started|last accessed) on$/i);
  const dates = named.length > 1 ? named : found;
  const read = (row: Row, at: number): string => readMoodleDate(row[at] ?? '') ?? '';
  const isAfter = (a: number, b: number): number =>
    rows.started.filter(row => read(row, b) && read(row, a) > read(row, b)).length;
  return dates.sort((a, b) => isAfter(a, b) - isAfter(b, a));
}

function attemptColumn(rows: Rows, free: readonly number[], startedAt: number): number | undefined {
  // A form's answers have a start and an end too, after a number in the first column.
  const fits = (at: number): boolean =>
    (at > 0 || rows.absent.length > 0) &&
    majority(rows.started, row => isAttemptNumber(row[at])) &&
    (at === startedAt - 1 || majority(rows.started, row => row[at] === '1'));
  const counts = free.filter(at => fits(at) || /^attempt$/i.test(rows.headings[at]));
  return narrowDown(
    moodleColumnsAmong(rows, counts, /^attempt$/i),
    at => rows.started.some(row => parseInt(row[at]) === 1),
    at => at < startedAt,
  ).at(-1);
}

/** The number of rows that have one mark in two columns. */
function agreement({ started }: Rows, a: number, b: number): number {
  return started.filter(row => isSameMark(markIn(row[a]) ?? NaN, markIn(row[b]) ?? NaN)).length;
}

const holdsMarks = ({ started }: Rows, at: number): boolean =>
  majority(
    started.filter(row => /[^-]/.test(row[at] ?? '')),
    row => markIn(row[at]) !== null,
  );

/** Under the grading method "Learning objects", Score is the number of finished parts. */
const countsParts = ({ started }: Rows, at: number): boolean => started.every(row => (markIn(row[at]) ?? 0) <= 1);

/** The columns that could be Score. More than one means that the file does not show which. */
function scoreColumns(rows: Rows, free: readonly number[], lastAt: number, hasAnswers: boolean): number[] {
  const marks = free.filter(at => holdsMarks(rows, at) || /^score$/i.test(rows.headings[at]));
  const blanks = free.filter(at => at === lastAt + 1 && rows.started.every(row => /^-?$/.test(row[at] ?? '')));
  const found = narrowDown(moodleColumnsAmong(rows, marks.length > 0 ? marks : blanks, /^score$/i), at => at > lastAt);
  const paired = found.filter(a => found.some(b => a !== b && agreement(rows, a, b) * 2 > rows.started.length));
  if (paired.length > 0) return paired.slice(0, 1);
  return hasAnswers && found.length === 2 && countsParts(rows, found[0]) ? found.slice(0, 1) : found;
}

/** The columns that could be the activity's own score. That repeats Score, unless Score counts parts. */
function ownColumns(rows: Rows, free: readonly number[], score: number, hasAnswers: boolean): number[] {
  const { started, absent } = rows;
  const scored = started.filter(row => (markIn(row[score]) ?? 0) > 0).length;
  const saysNotAttempted = (at: number): boolean => majority(absent, row => /\p{L}/u.test(row[at] ?? ''));
  const filled = free.filter(at => majority(started, row => row[at]) && (absent.length === 0 || saysNotAttempted(at)));
  const isOwn = (at: number): boolean =>
    countsParts(rows, score)
      ? hasAnswers || saysNotAttempted(at) || started.some(row => row[at]?.endsWith('/100'))
      : agreement(rows, score, at) * 2 >= scored;
  const found = narrowDown(
    filled.filter(at => isOwn(at) && (at > score || holdsMarks(rows, at))),
    at => at > score,
    at => holdsMarks(rows, at),
  );
  const differ = found.some(at => holdsMarks(rows, at) && agreement(rows, found[0], at) * 2 < started.length);
  return differ ? found : found.slice(-1);
}

/** Where Moodle's columns are. It returns null for a table that is no report, and the candidate columns for one that is unclear. */
export function columnsIn(rows: Rows): Columns | { lacks: 'dates' | 'marks'; places: readonly number[] } | null {
  const answers = answerColumns(rows.headings);
  const taken = new Set(answers.flat());
  const free = (...more: number[]): number[] => {
    more.forEach(at => taken.add(at));
    return range(0, rows.headings.length - 1).filter(at => !taken.has(at));
  };
  const dates = dateColumns(rows, free());
  const [started, last] = dates;
  const attempt = attemptColumn(rows, free(...dates), Math.min(...dates));
  if (dates.length < 2 || attempt === undefined) return null;
  if (dates.length > 2) return { lacks: 'dates', places: dates };
  const scores = scoreColumns(rows, free(attempt), Math.max(started, last), answers.length > 0);
  if (scores.length !== 1) return { lacks: 'marks', places: scores };
  const [score] = scores;
  const owns = ownColumns(rows, free(score), score, answers.length > 0);
  return owns.length > 1 ? { lacks: 'marks', places: owns } : { attempt, started, last, score, own: owns[0], answers };
}
