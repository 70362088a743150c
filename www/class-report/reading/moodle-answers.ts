// The answers in Moodle's Interactions report. Each has up to four columns, as the teacher ticked them:
// question, response, right answer and result. The headings are in the teacher's language, so the cells tell which is which.
import { range } from '../../../src/engine/core/numbers';
import { plainText } from '../../../src/engine/core/plain-text';
import { answerTo } from '../../../src/engine/questions/question';
import { questionFromId } from '../../../src/engine/questions/notation/question-from-id';
import type { MoodleAnswer } from '../../../src/storage/class/class-result';
import type { Row } from '../markbook/name-columns';

/** The index of each field among an answer's columns. */
interface Columns {
  readonly question?: number;
  readonly response?: number;
  readonly right?: number;
  readonly result?: number;
}

/** The pattern of an interaction's id, such as `multiply_7_8`. */
export const INTERACTION_ID = /^[a-z]+_\w+$/;

const RESULT = /^(correct|wrong|incorrect|unanticipated|neutral)$/i;

/** A number as Moodle or a spreadsheet writes it, or null. */
export function numberIn(cell: string = ''): number | null {
  const text = plainText(cell).replace(',', '.');
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d\d?)?$/i.test(text) ? Number(text) : null;
}

function expectedFor(id: string = ''): number | null {
  const question = questionFromId(id);
  return question && answerTo(question);
}

function columnsOf(headings: Row, answers: readonly Row[], hasMisses: boolean): Columns {
  const holding = (test: (cell: string) => boolean): number[] =>
    range(0, headings.length - 1).filter(at => answers.some(cells => test(cells[at] ?? '')));
  const [question] = holding(cell => INTERACTION_ID.test(cell));
  const [result] = holding(cell => RESULT.test(cell));
  const [first, second] = holding(cell => numberIn(cell) !== null);
  if (first === undefined || second !== undefined) return { question, result, response: first, right: second };
  // One column of numbers is the responses or the right answers. Taking the second for the first would make everyone right.
  const differs = answers.some(cells => numberIn(cells[first]) !== expectedFor(cells[question]));
  const isResponse =
    /^response/i.test(headings[first]) ||
    (!/^right/i.test(headings[first]) && question !== undefined && (differs || !hasMisses));
  return { question, result, [isResponse ? 'response' : 'right']: first };
}

function answerOf(cells: Row, columns: Columns): MoodleAnswer | null {
  const [id, response, right, result] = [columns.question, columns.response, columns.right, columns.result].map(
    at => cells[at ?? -1] ?? '',
  );
  const given = numberIn(response);
  if (id && !INTERACTION_ID.test(id)) return null;
  if (result) return [id, given, /^correct$/i.test(result)];
  const expected = numberIn(right) ?? expectedFor(id);
  // An empty response is a blank, but one that is no number says nothing.
  const hasResponse = columns.response !== undefined && (given !== null || response === '');
  return !hasResponse || expected === null ? null : [id, given, given === expected];
}

/**
 * The answers in each row, given the cells of each answer and the headings of the first. An answer that
 * cannot be marked is null. `hasMisses` says whether any mark is under 100.
 */
export function readMoodleAnswers(
  headings: Row,
  answers: readonly (readonly Row[])[],
  hasMisses: boolean,
): (MoodleAnswer | null)[][] {
  const columns = columnsOf(headings, answers.flat(), hasMisses);
  return answers.map(row => row.map(cells => answerOf(cells, columns)));
}
