// Reads `<math-question>` from a page. It works before the element is defined, and on the div form.
import type { OwnQuestion } from '../engine/questions/own-question';
import { QUESTION_SELECTOR } from './question-tags';

/** A question's explanation. An editor that deletes unknown tags may delete `slot` too. */
const EXPLANATION_SELECTOR = '[slot=explanation],[data-slot=explanation]';

/** A question on a page. */
export interface PageQuestion extends OwnQuestion {
  readonly element: HTMLElement;
  /** Whether the element has content beside its explanation. */
  readonly hasContent: boolean;
  /** The explanation as text. Undefined when there is none. */
  readonly explanation?: string;
}

/** What is not read out. A formula's `annotation` repeats it as source code. */
const UNSAID = `${EXPLANATION_SELECTOR},script,style,template,annotation,[hidden],[aria-hidden=true],input[slot]`;

/** Elements that sit within a word, or a number such as 4<sup>th</sup>. */
const WITHIN_WORDS = 'a,b,em,i,mark,small,span,strong,sub,u';

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches(QUESTION_SELECTOR)) return ' … ';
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

/** Reads a question's attributes, and its content as text with each picture's description. */
export function readPageQuestion(element: HTMLElement): PageQuestion {
  const [ask, answer, unit] = ['ask', 'answer', 'unit'].map(name => settingOf(element, name));
  const own = wordsIn(element);
  const explained = element.querySelector(EXPLANATION_SELECTOR);
  const hasContent =
    !!own || [...element.children].some(child => !child.matches(`${EXPLANATION_SELECTOR},input[slot]`));
  // An empty question is a blank in the sentence around it.
  const sentence = !hasContent && !ask && element.parentElement?.closest('p,li,td');
  const words = sentence ? wordsIn(sentence) : own;
  return { element, ask, answer, unit, words, hasContent, explanation: explained ? wordsIn(explained) : undefined };
}
