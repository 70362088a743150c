// What an author gives a `<math-question>`: a sum to ask, or words and their answer. `notation/` reads any of them.
import { ok, type Result } from '../core/result';
import { problemsIn } from './fact-list';
import type { Sum } from './facts';
import { questionAbout, type Question } from './question';
import { wordedQuestion } from './worded';

/** An author's question, as typed. Empty text stands for what is missing. */
export interface OwnQuestion {
  /** A sum, such as `4 × 6`. With an `answer`, it may be words. */
  readonly ask: string;
  readonly answer: string;
  /** What the answer counts, such as `eggs`. */
  readonly unit: string;
  /** The question in words, where `ask` is missing. */
  readonly words: string;
}

/** An answer without the unit that was typed before or after it. */
export function withoutUnit(text: string, unit: string): string {
  const [typed, suffix] = [text, unit].map(each => each.trim().toLowerCase());
  if (typed.endsWith(suffix)) return typed.slice(0, typed.length - suffix.length);
  return typed.startsWith(suffix) ? typed.slice(suffix.length) : typed;
}

/** Reads a two-number fact, or words with a whole answer. Undefined for any other question. */
export function readPlainQuestion({ ask, answer, words }: OwnQuestion): Result<Question<Sum>> | undefined {
  if (!ask) return /^(0|[1-9]\d{0,11})$/.test(answer) ? ok(questionAbout(wordedQuestion(words, answer))) : undefined;
  const facts = !answer && problemsIn(ask);
  return facts && facts.length === 1 ? ok(questionAbout(facts[0])) : undefined;
}
