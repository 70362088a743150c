import { fail, ok, type Result } from '../../core/result';
import { hasRemainder, PLAIN_ANSWER } from '../answer-value';
import type { Sum } from '../facts';
import { withoutUnit, type OwnQuestion } from '../own-question';
import { questionAbout, type Question } from '../question';
import { wordedQuestion } from '../worded';
import { is, isNumber, plainForm, type Expression } from './expression';
import { withPlainMarks } from './marks';
import { parse } from './parse';
import { answerText } from '../question-text';
import { checkSize, isSameAnswer, quote, readQuestion } from './read-question';
import { orFault, refuse } from './refusal';

function answerIn(text: string, lang: string): [Expression] {
  const answer = parse(withPlainMarks(text.slice(0, 200), lang).replace(/^\+/, ''));
  if (!(isNumber(answer) || is(answer, 'remainder')) || !PLAIN_ANSWER.test(plainForm(answer))) refuse('unreadable');
  checkSize(answer);
  return [answer];
}

/** Reads an author's question. An error quotes it. `lang` decides what a comma in a number means. */
export function readOwnQuestion({ ask, answer, unit, words }: OwnQuestion, lang: string): Result<Question<Sum>> {
  const start = quote(ask || words);
  const text = start.length < (ask || words).length ? `${start}…` : start;
  if (!answer)
    return ask ? readQuestion(ask, lang) : fail({ code: 'question', entry: { text, fault: 'missing-answer' } });
  const read = orFault(() => answerIn(withoutUnit(answer, unit), lang));
  if (typeof read === 'string') return fail({ code: 'question', entry: { text, fault: 'unreadable-answer' } });
  const plain = plainForm(read[0]);
  // The answer's form says that 57 ÷ 8 wants a remainder.
  const sum = readQuestion(hasRemainder(plain) && !ask.includes('=') ? `${ask} = ${plain}` : ask, lang);
  if (!sum.ok) {
    const isWrong = sum.error.code === 'question' && sum.error.entry.fault === 'wrong';
    return isWrong ? sum : ok(questionAbout(wordedQuestion(ask || words, plain)));
  }
  const isRight = isSameAnswer(read[0], parse(answerText(sum.value)));
  return isRight ? sum : fail({ code: 'question', entry: { text, fault: 'wrong' } });
}
