// The answers in Moodle's Interactions report. Each has up to four columns, as the teacher ticked them:
// question, response, right answer and result. The headings are in the teacher's language, so the cells tell which is which.
import { range } from '../../../src/engine/core/numbers';
import { plainText } from '../../../src/engine/core/plain-text';
import { answerValue, isSameValue } from '../../../src/engine/questions/answer-value';
import { answerText } from '../../../src/engine/questions/question-text';
import type { MoodleAnswer } from '../../../src/storage/class/class-result';
import type { Row } from '../markbook/name-columns';
import { cachedByText } from '../markbook/cached';
import { questionWithId } from '../markbook/question-ids';
import { answerIn, mayBeConverted, mayBeGrouped } from './moodle-cells';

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

/** A term's export has the same few answers in thousands of cells. */
const answerInCell = cachedByText(answerIn);

/** The right answer to the question that an id names, in the plain form. */
function expectedFor(id: string = ''): string | null {
  const question = questionWithId(id);
  return question && answerText(question);
}

/** The answer in a cell, unless it cannot be read or a spreadsheet may have changed it. */
function trustedAnswer(cell: string = '', id: string = ''): string | null {
  const [answer, expected] = [answerInCell(cell), expectedFor(id)];
  if (!answer || !expected || answer === expected) return answer;
  const isEquation = questionWithId(id)?.fact.operator === 'equation';
  return mayBeGrouped(cell, expected) || (isEquation && mayBeConverted(answer, expected)) ? null : answer;
}

function columnsOf(headings: Row, answers: readonly Row[], hasMisses: boolean): Columns {
  const holding = (test: (cell: string) => boolean): number[] =>
    range(0, headings.length - 1).filter(at => answers.some(cells => test(cells[at] ?? '')));
  const [question] = holding(cell => INTERACTION_ID.test(cell));
  const [result] = holding(cell => RESULT.test(cell));
  const [first, second] = holding(cell => /\d/.test(plainText(cell)) && !INTERACTION_ID.test(cell));
  if (first === undefined || second !== undefined) return { question, result, response: first, right: second };
  // One column of answers is the responses or the right answers. Taking the second for the first would make everyone right.
  const differs = answers.some(cells => {
    const [answer, expected] = [trustedAnswer(cells[first], cells[question]), expectedFor(cells[question])];
    return answer && expected ? !isSameValue(answer, expected) : Boolean(expected && !cells[first]);
  });
  const isResponse =
    /^response/i.test(headings[first]) ||
    (!/^right/i.test(headings[first]) && question !== undefined && (differs || !hasMisses));
  return { question, result, [isResponse ? 'response' : 'right']: first };
}

function answerOf(cells: Row, columns: Columns): MoodleAnswer | null {
  const [id, response, right, result] = [columns.question, columns.response, columns.right, columns.result].map(
    at => cells[at ?? -1] ?? '',
  );
  if (id && !INTERACTION_ID.test(id)) return null;
  const answer = (typed: string | null, correct: boolean): MoodleAnswer => {
    const given = typed === null ? null : answerValue(typed);
    return typed && /[/r]/.test(typed) ? [id, given, correct, typed] : [id, given, correct];
  };
  // An id survives a spreadsheet, which the right answer may not.
  const expected = expectedFor(id) ?? answerInCell(right);
  const typed = trustedAnswer(response, id);
  const isRight = typed !== null && expected !== null && isSameValue(typed, expected);
  if (result) {
    const correct = /^correct$/i.test(result);
    // A response that contradicts its result is not what the pupil typed.
    return answer(expected === null || isRight === correct ? typed : null, correct);
  }
  // An empty response is a blank, but one that cannot be read says nothing.
  const hasResponse = columns.response !== undefined && (typed !== null || response === '');
  return !hasResponse || expected === null ? null : answer(typed, isRight);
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
