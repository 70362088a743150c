import { fail, ok, type BadEntry, type Result } from '../../core/result';
import { hasRemainder } from '../answer-value';
import type { Sum } from '../facts';
import { MAX_DENOMINATOR, MAX_DIGITS, MAX_QUESTION_LENGTH } from '../limits';
import type { Question } from '../question';
import { evaluate } from './evaluate';
import {
  compound,
  everyPart,
  GAP,
  gapsIn,
  is,
  isNumber,
  plainForm,
  type Compound,
  type Expression,
} from './expression';
import { withPlainMarks } from './marks';
import { parse } from './parse';
import { withoutMarker } from './pasted-text';
import { questionFrom } from './question-tree';
import { orFault, refuse } from './refusal';
import { plainSigns } from './signs';
import { solveEquation } from './solve';

/** Spaces and blanks can make a question longer than its plain form, but not this long. */
const MAX_TYPED_LENGTH = 200;
const LONGEST_QUOTE = 40;

/** Text as an equation. It drops the words and stops of a sentence, and adds any missing `= ?`. */
function withEquals(text: string): string {
  const bare = plainSigns(text).replace(/^(what is|calculate|work out|find|round) | ?\.$/g, '');
  return bare.includes('=') ? bare.replace(/=$/, '=?') : `${bare.replace(/([\d)²³]) ?\?$/, '$1')}=?`;
}

/** Puts a gap in the place of an answer that was pasted with its question. Gives that answer too. */
function withGap(tree: Compound): [tree: Compound, answer?: Expression] {
  const [left, right] = tree.parts;
  if (gapsIn(tree) > 0) return [tree];
  const asking = (side: Expression): Compound => compound('equals', left, side);
  if (is(right, 'remainder')) return [asking(compound('remainder', GAP, GAP)), right];
  if (is(right, 'percent')) return [asking(compound('percent', GAP)), right.parts[0]];
  // In 3/4 = 9/12, any of the four numbers could be the one to find.
  return isNumber(right) && !(isNumber(left) && is(right, 'fraction')) ? [asking(GAP), right] : refuse('no-gap');
}

function asDivision(side: Expression): Expression {
  if (is(side, 'fraction')) return compound('divide', ...side.parts);
  const [size] = is(side, 'negative') ? side.parts : [];
  return size && is(size, 'fraction') ? compound('divide', compound('negative', size.parts[0]), size.parts[1]) : side;
}

/** A lone `a/b` is a division. Any other lone number leaves nothing to work out. */
function withSum({ parts }: Compound): Compound {
  if (!parts.some(side => side === GAP || is(side, 'remainder'))) return compound('equals', ...parts);
  const sides = parts.map(asDivision);
  return sides.some(isNumber) ? refuse('unreadable') : compound('equals', ...sides);
}

/** Whether two answers have the same value. */
export function isSameAnswer(a: Expression, b: Expression): boolean {
  const [textA, textB] = [a, b].map(plainForm);
  if (hasRemainder(textA + textB)) return textA === textB;
  return evaluate(compound('subtract', a, b)).top === 0n;
}

/** Refuses an answer that could not be marked exactly. */
export function checkSize(answer: Expression): void {
  const isTooFine = everyPart(answer).some(part => is(part, 'fraction') && Number(part.parts[1]) > MAX_DENOMINATOR);
  if (isTooFine || plainForm(answer).replace(/\D/g, '').length > MAX_DIGITS) refuse('too-large');
}

/** The question in a text whose decimals have a point. It refuses one that cannot be asked. */
export function questionIn(text: string): Question<Sum> {
  if (text.length > MAX_TYPED_LENGTH) refuse('too-long');
  const [asked, pasted] = withGap(parse(withEquals(text)) as Compound);
  const tree = withSum(asked);
  if (plainForm(tree).length > MAX_QUESTION_LENGTH) refuse('too-long');
  const answer = solveEquation(tree);
  checkSize(answer);
  return pasted && !isSameAnswer(pasted, answer) ? refuse('wrong') : questionFrom(tree, answer);
}

/** The start of an entry, for a message about it. */
export function quote(entry: string): BadEntry['text'] {
  return entry.replace(/\s+/g, ' ').trim().slice(0, LONGEST_QUOTE);
}

/**
 * Reads one question as a teacher types it, such as `3.4x10`, `3/4 of 24` or `8 + 4 = ? + 5`. A point is always a
 * decimal point. `lang` decides whether a comma is one too, or groups thousands.
 */
export function readQuestion(text: string, lang: string = 'en'): Result<Question<Sum>> {
  const question = orFault(() =>
    text.length > MAX_TYPED_LENGTH ? refuse('too-long') : questionIn(withPlainMarks(withoutMarker(text), lang)),
  );
  return typeof question === 'string'
    ? fail({ code: 'question', entry: { text: quote(text), fault: question } })
    : ok(question);
}
