// A teacher's own list, as it is typed or pasted.
import type { BadEntry } from '../../core/result';
import type { Sum } from '../facts';
import { MAX_STORED_LENGTH } from '../limits';
import type { Question } from '../question';
import { withPlainMarks } from './marks';
import { writeList, answerText } from '../question-text';
import { parse } from './parse';
import {
  cellsOf,
  isBareNumber,
  isFractionAnswer,
  isHeading,
  isOneLine,
  linesOf,
  mayBeTitle,
  withoutMarker,
} from './pasted-text';
import { isSameAnswer, questionIn, quote } from './read-question';
import { orFault, refuse, type Fault } from './refusal';
import { plainSigns } from './signs';

/** A question of a list, and where it came from. */
export interface ListedQuestion extends Required<Pick<BadEntry, 'text' | 'line'>> {
  readonly question: Question<Sum>;
}

type Questions = Question<Sum>[];

/** Where a language is given, a comma between two digits may be part of a number. */
const SEPARATOR = /[,;，；、،؛]/;
const SURE_SEPARATOR = /[;，；、،؛]|,(?!\p{Nd})|(\P{Nd}|^),/gu;

const isFact = ({ fact, asked }: Question<Sum>): boolean => fact.operator !== 'equation' && asked === 'result';

const splitAt = (text: string, boundary: RegExp): string[] => text.replace(boundary, '$1\n').split('\n');

/** The questions of an entry. Only spaces part them, as in `7x8 56/8`. */
function questionsIn(entry: string): Questions {
  const text = plainSigns(entry);
  // Facts come first, since `7x8 = 56/8` is two of them without their answers.
  const facts = orFault(() => splitAt(text, /([\d?=]) (?=\d+ ?[-+×÷/])/g).map(questionIn));
  if (typeof facts !== 'string' && facts.every(isFact)) return facts;
  const whole = orFault(() => [questionIn(text)]);
  if (typeof whole !== 'string') return whole;
  const parts = orFault(() => splitAt(text, /([\d?)²³]) (?=[\d(?]|half|double)/g).map(questionIn));
  return typeof parts === 'string' ? refuse(whole) : parts;
}

/** The same, where a comma between two digits may part two questions or belong to a number. */
function questionsWithCommas(entry: string, lang: string): Questions {
  const joined = orFault(() => questionsIn(withPlainMarks(entry, lang)));
  // No question begins like the end of 1,000 or 1,05.
  const parted = /\d,\d/.test(entry) && !/,0\d/.test(entry) && orFault(() => entry.split(',').flatMap(questionsIn));
  if (!Array.isArray(parted)) return typeof joined === 'string' ? refuse(joined) : joined;
  return typeof joined === 'string' ? parted : refuse('ambiguous');
}

/** Checks a cell that holds the answer to the question before it. Gives that question, which may have gained a remainder. */
function withAnswer(question: Question<Sum>, answer: string): Question<Sum> {
  const pasted = parse(answer.replace('%', ''));
  return isSameAnswer(pasted, parse(answerText(question))) ? question : refuse('wrong');
}

/** A row's cells, each with the answer in the cell after it. The row's numbers are left out. */
function entriesOf(row: string): [cell: string, answer?: string][] {
  const cells = cellsOf(row);
  const isNumbered = cells.length > 1 && /^\d{1,3}$/.test(plainSigns(cells[0]));
  const entries: [string, string?][] = [];
  cells.forEach((cell, i) => {
    const last = entries[entries.length - 1];
    const isNumber = cells.length > 1 && isBareNumber(cell);
    if (isNumber && isNumbered && (i === 0 || (cells[i + 1] && !isBareNumber(cells[i + 1])))) return;
    if (last?.length === 1 && (isNumber || isFractionAnswer(cell, last[0]))) last.push(cell);
    else if (withoutMarker(cell)) entries.push([cell]);
  });
  return entries;
}

function readEntry(entry: string, answer: string | undefined, lang: string | undefined): Questions | Fault {
  return orFault(() => {
    const [text, pasted] = [withoutMarker(entry), answer && withPlainMarks(answer, lang ?? 'en')];
    // With its answer, a division may turn out to have a remainder.
    if (pasted && /r/i.test(pasted) && !text.includes('=')) return [questionIn(`${text}=${pasted}`)];
    const questions = lang ? questionsWithCommas(text, lang) : questionsIn(text);
    return pasted ? [...questions.slice(0, -1), withAnswer(questions[questions.length - 1], pasted)] : questions;
  });
}

/** A title with a number might be a question that cannot be read. So only the builder skips one, since it says so. */
function isSkipped(row: string, lang: string | undefined): boolean {
  return (
    isHeading(row) ||
    (!!lang && mayBeTitle(row) && readEntry(row, undefined, lang) === 'unreadable' && !row.includes('\t'))
  );
}

/**
 * Reads a list. Gives its questions, or else the first entry that is refused. A comma always parts two entries, unless
 * `lang` is given. Then it may also be that language's decimal mark or thousands sign. In a list of one line, each entry
 * counts as a line.
 */
export function readList(text: string, lang?: string): ListedQuestion[] | BadEntry {
  const hasOneLine = isOneLine(text);
  const listed: ListedQuestion[] = [];
  let storedLength = -1;
  for (const [index, row] of linesOf(text).entries()) {
    if (!hasOneLine && listed.length === 0 && isSkipped(row, lang)) continue;
    const pieces = lang ? splitAt(row, SURE_SEPARATOR) : row.split(SEPARATOR);
    for (const [entry, answer] of pieces.flatMap(entriesOf)) {
      const place = {
        text: quote(answer ? `${entry} ${answer}` : entry),
        line: 1 + (hasOneLine ? listed.length : index),
      };
      const questions = readEntry(entry, answer, lang);
      if (typeof questions === 'string') return { ...place, fault: questions };
      storedLength += writeList(questions).length + 1;
      if (storedLength > MAX_STORED_LENGTH) return { ...place, fault: 'list-full' };
      listed.push(...questions.map(question => ({ ...place, question })));
    }
  }
  return listed;
}
