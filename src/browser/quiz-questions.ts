// The `<math-question>` elements inside a quiz. The quiz and the SCORM bridge both read them.
import { fail, ok, type Result } from '../engine/core/result';
import type { Sum } from '../engine/questions/facts';
import { MAX_LISTED } from '../engine/questions/limits';
import { readOwnQuestion } from '../engine/questions/notation/read-own-question';
import { quote } from '../engine/questions/notation/read-question';
import type { Question } from '../engine/questions/question';
import { writeList } from '../engine/questions/question-text';
import { pageLang } from './nearest-lang';
import { readPageQuestion, type PageQuestion } from './page-question';
import { QUESTION_SELECTOR } from './question-tags';

/** A question of a quiz. */
export interface QuizQuestion extends PageQuestion {
  /** What is asked, or what is wrong with it. An error has the question's number. */
  readonly question: Result<Question<Sum>>;
}

function read(element: HTMLElement, index: number): QuizQuestion {
  const [page, line] = [readPageQuestion(element), index + 1];
  if (line > MAX_LISTED) {
    const entry = { text: quote(page.ask || page.words), line, fault: 'too-many' } as const;
    return { ...page, question: fail({ code: 'question', entry }) };
  }
  // A picture with no description has only its number to go by.
  const question = readOwnQuestion({ ...page, words: page.words || `#${line}` }, pageLang(element));
  if (question.ok || question.error.code !== 'question') return { ...page, question };
  return { ...page, question: fail({ code: 'question', entry: { ...question.error.entry, line } }) };
}

/** The questions inside a quiz, in order. */
export function questionsInside(quiz: Element): QuizQuestion[] {
  return [...quiz.querySelectorAll<HTMLElement>(QUESTION_SELECTOR)].map(read);
}

/** The rules that make a quiz ask some questions, once each and in order. It fails with the first that is bad. */
export function rulesToAsk(questions: readonly QuizQuestion[]): Result<object> {
  const asked: Question<Sum>[] = [];
  for (const { question } of questions) {
    if (!question.ok) return question;
    asked.push(question.value);
  }
  return ok({ facts: writeList(asked), order: 'listed', missing: 'result' });
}
