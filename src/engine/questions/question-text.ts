// A question as text. None of this needs the notation.
import { writeFactList } from './fact-list';
import { OPERATORS, solve, type Sum } from './facts';
import { answerTo, ASKED, type Question } from './question';
import { wordsOf } from './worded';

/** A question in the plain form, which is the same in every language: `7 × 8 = ?` or `3/4 = ?/12`. */
export function questionText({ fact, asked }: Question<Sum>): string {
  if (fact.operator === 'equation') return fact.text;
  const [result, a, b] = [solve(fact), ...fact.operands].map((number, i) => (ASKED[i] === asked ? '?' : number));
  return `${a} ${'+−×÷'[OPERATORS.indexOf(fact.operator)]} ${b} = ${result}`;
}

/** A question's answer in the plain form: `56`, `−5`, `0.7`, `3/5` or `7 r 1`. */
export function answerText(question: Question): string {
  return question.fact.operator === 'equation' ? question.fact.answer : `${answerTo(question)}`;
}

/** A question as a stored list holds it: a sum is in ASCII, and as short as reads back the same. */
export function storedText(question: Question<Sum>): string {
  const { fact, asked } = question;
  if (fact.operator !== 'equation' && asked === 'result') return writeFactList([fact]);
  // A comma or a semicolon would end the entry.
  const words = wordsOf(fact)?.replace(/[,;%]/g, encodeURIComponent);
  if (words !== undefined) return `@${answerText(question)}@${words}`;
  const short: Record<string, string> = { '−': '-', '×': 'x', '÷': ':', '²': '^2', '³': '^3', 'to the ': '' };
  return questionText(question)
    .replace(/ = \?$/, '')
    .replace(/ ([+−×÷=]) /g, '$1')
    .replace(/[−×÷²³]|to the /g, sign => short[sign]);
}

/** A list as a record stores it: `7x8,3/4 of 24,3+?=10,@24@How many eggs?`. */
export function writeList(questions: readonly Question<Sum>[]): string {
  return questions.map(storedText).join();
}
