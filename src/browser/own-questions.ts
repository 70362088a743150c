// Reads `<math-question>` from a page. It works before the element is defined, and on the div form.
import { fail, ok, type Result } from '../engine/core/result';
import type { Sum } from '../engine/questions/facts';
import { readOwnQuestion } from '../engine/questions/notation/own-question';
import { writeList } from '../engine/questions/notation/stored-list';
import type { Question } from '../engine/questions/question';
import { canonicalLang } from '../locales/translator';
import { nearestLang } from './nearest-lang';
import { EXPLANATION_SELECTOR, QUESTION_SELECTOR } from './question-tags';

/** A question on a page. */
export interface PageQuestion {
  readonly element: HTMLElement;
  /** What is asked, or what is wrong with it. */
  readonly question: Result<Question<Sum>>;
  /** Whether the element has content beside its explanation. */
  readonly hasContent: boolean;
  /** The content as text, with each picture's description. */
  readonly words: string;
  /** The `ask` attribute. */
  readonly ask: string;
  readonly unit: string;
  /** The explanation as text. Undefined when there is none. */
  readonly explanation?: string;
}

/** What is not read out. A formula's `annotation` repeats it as source code. */
const UNSAID = `${EXPLANATION_SELECTOR},${QUESTION_SELECTOR},script,style,template,annotation,[hidden],[aria-hidden=true],input[slot]`;

/** Elements that sit within a word, or a number such as 4<sup>th</sup>. */
const WITHIN_WORDS = 'a,b,em,i,mark,small,span,strong,sub,u';

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches(UNSAID)) return '';
  const text = node.getAttribute('aria-label') ?? node.getAttribute('alt') ?? textWithin(node);
  if (node.matches('sup')) return `^${text}`;
  return node.matches(WITHIN_WORDS) ? text : ` ${text} `;
}

const textWithin = (element: Element): string => [...element.childNodes].map(textOf).join('');

const wordsIn = (element: Element): string => textWithin(element).replace(/\s+/g, ' ').trim();

function settingOf(element: HTMLElement, name: string): string {
  const value = (element as unknown as Record<string, string | number | undefined>)[name];
  return `${value ?? element.getAttribute(name) ?? element.dataset[name] ?? ''}`.trim();
}

/** Reads one question. `place` is its number in a quiz, which an error names. */
export function readPageQuestion(element: HTMLElement, place?: number): PageQuestion {
  const [ask, answer, unit] = ['ask', 'answer', 'unit'].map(name => settingOf(element, name));
  const own = wordsIn(element);
  const explained = element.querySelector(EXPLANATION_SELECTOR);
  const hasContent = !!own || [...element.children].some(child => !child.matches(`${EXPLANATION_SELECTOR},input[slot]`));
  // An empty question is a blank in the sentence around it.
  const sentence = !hasContent && !ask && element.parentElement?.closest('p,li,td');
  const words = sentence ? wordsIn(sentence) : own;
  const lang = canonicalLang(nearestLang(element));
  const read = readOwnQuestion({ ask, answer, unit, words: words || `#${place ?? 1}` }, lang);
  const question = !read.ok && read.error.code === 'question' ? fail({ code: 'question', entry: { ...read.error.entry, line: place } }) : read;
  return { element, question, hasContent, words, ask, unit, explanation: explained ? wordsIn(explained) : undefined };
}

/** The questions inside a quiz, in order. */
export function questionsInside(quiz: Element): PageQuestion[] {
  return [...quiz.querySelectorAll<HTMLElement>(QUESTION_SELECTOR)].map((each, i) => readPageQuestion(each, i + 1));
}

/** The rules that make a quiz ask some questions, once each and in order. It fails with the first that is bad. */
export function rulesToAsk(questions: readonly Pick<PageQuestion, 'question'>[]): Result<object> {
  const read: Question<Sum>[] = [];
  for (const { question } of questions) {
    if (!question.ok) return question;
    read.push(question.value);
  }
  return ok({ facts: writeList(read), order: 'listed', missing: 'result', preset: null });
}
