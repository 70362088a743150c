// Numbers and answers in the cells of Moodle's reports, which a spreadsheet may have opened and saved again.
import { isWithin } from '../../../src/engine/core/numbers';
import { plainText } from '../../../src/engine/core/plain-text';
import { answerValue, PLAIN_ANSWER } from '../../../src/engine/questions/answer-value';

/** The days from 1930 to 2099, as a spreadsheet counts them. It reads `3/5` and `7/40` as dates in those years. */
const DAY_NUMBERS = [10_959, 73_050] as const;

/** Moodle and spreadsheets put an apostrophe before text that could be taken for a formula. */
const textIn = (cell: string): string => plainText(cell).replace(/^'/, '').replace(',', '.');

/** A number as Moodle or a spreadsheet writes it, or null. */
export function numberIn(cell: string = ''): number | null {
  const text = textIn(cell);
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d\d?)?$/i.test(text) ? Number(text) : null;
}

/** An answer in the plain form, such as `−5`, `0.7`, `6/10` or `7 r 1`. Null for a date, or a number that has lost digits. */
export function answerIn(cell: string = ''): string | null {
  const text = textIn(cell);
  // A spreadsheet shows a long number as 1.23457E+11, and may save it so. A leading zero is a date's.
  if (/e\+?(0[89]|[1-9]\d)$|^0\d+\D|\/0/i.test(text)) return null;
  const number = numberIn(text);
  const answer = (number?.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 }) ?? text).replace(
    '-',
    '−',
  );
  return PLAIN_ANSWER.test(answer) ? answer : null;
}

/** Whether a cell may be the right answer with a thousands sign, as in 300,000, which reads as 300. */
export function mayBeGrouped(cell: string, right: string): boolean {
  const text = textIn(cell).replace('-', '−');
  return /\.\d{3}$/.test(text) && text.replace('.', '') === right;
}

/** Whether a response to an equation may be what a spreadsheet made of another one, given the right answer. */
export function mayBeConverted(response: string, right: string): boolean {
  const isDayNumber = /^\d+$/.test(response) && isWithin(Number(response), ...DAY_NUMBERS);
  // Where a point groups thousands, 3.125 becomes 3125.
  const hasLostPoint = /[1-9]\d*\.\d{3}$/.test(right) && response === right.replace('.', '');
  // A mixed number becomes a long decimal, or the nearest fraction with two digits under its bar.
  const gap = Math.abs(answerValue(response) - answerValue(right));
  const isRounded = /\.\d{12}|\d \d+\/\d\d$/.test(response) && gap > 0 && gap < 0.005;
  return (isDayNumber && Math.abs(answerValue(right)) < 1000) || hasLostPoint || isRounded;
}
