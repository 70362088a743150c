// A teacher's own list of facts. Its plain form is what a record stores: `7x8,56/8,9+6`.
import { isWithin } from '../core/numbers';
import { plainText } from '../core/plain-text';
import type { BadEntry } from '../core/result';
import { OPERATORS, solve, type Problem } from './facts';

/** The most entries in a list. */
export const MAX_LISTED = 100;

/** The plain sign of each operation, in the order of `OPERATORS`. */
const SIGNS = '+-x/';
const LONGEST_QUOTE = 40;

/** A sum, then perhaps its answer or a blank for one. A number that has a sign after it begins the next sum. */
const SUM = /(\d{1,5}) ?([-+x/]) ?(\d{1,5})(?: ?= ?(?:(\d+)(?!\d| ?[-+x/])|[?_□]*))?(?: |\.?$)/g;

/** The number or bullet that a word processor puts before each item of a list. */
const MARKER = /^(\d+[.)]|•)( |$)/;

/** The gap before an answer that was pasted from a spreadsheet's next column. */
const ANSWER_COLUMN = /=? ?\t(?=\d+ ?([\t\r\n]|$))/g;

const problemOf = ([, a, sign, b]: RegExpMatchArray): Problem => ({
  operator: OPERATORS[SIGNS.indexOf(sign)],
  operands: [Number(a), Number(b)],
});

function withPlainSigns(entry: string): string {
  return plainText(entry)
    .replace(/^["“]|["”]$/g, '')
    .replace(MARKER, '')
    .replace(/[X*×·⋅∙✕✖]/g, 'x')
    .replace(/[:÷∶∕]/g, '/');
}

function faultOf(sum: RegExpMatchArray): BadEntry['fault'] | undefined {
  const answer = solve(problemOf(sum));
  if (!isWithin(answer, 0, Infinity)) return 'not-whole';
  return Number(sum[4] ?? answer) === answer ? undefined : 'wrong';
}

/** The problems of a list in its plain form. */
export function problemsIn(list: string): Problem[] {
  return [...list.replace(/,/g, ' ').matchAll(SUM)].map(problemOf);
}

/** The plain form of a list. */
export function writeFactList(problems: readonly Problem[]): string {
  const written = problems.map(({ operator, operands }) => operands.join(SIGNS[OPERATORS.indexOf(operator)]));
  return [...new Set(written)].join();
}

/** Reads a list as a teacher types or pastes it. Gives its problems, or else the first entry that is refused. */
export function readFactList(text: string): Problem[] | BadEntry {
  const problems: Problem[] = [];
  for (const entry of text.replace(ANSWER_COLUMN, '=').split(/[,;，；、،؛\t\n\v\r\u2028]/)) {
    const plain = withPlainSigns(entry);
    const sums = [...plain.matchAll(SUM)];
    const fault = plain.replace(SUM, '') ? 'unreadable' : sums.map(faultOf).find(Boolean);
    if (fault) return { text: entry.trim().slice(0, LONGEST_QUOTE), fault };
    problems.push(...sums.map(problemOf));
  }
  return problems;
}
