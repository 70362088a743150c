import type { Sum } from './facts';
import { MAX_LISTED, MAX_STORED_LENGTH } from './limits';
import type { Question } from './question';
import { storedText } from './question-text';

/** Some questions by their lines in a list: each once, and as many as a list can hold. */
export function fittingList(questions: readonly Question<Sum>[]): Map<string, Question<Sum>> {
  const lines = [...new Map(questions.map(question => [storedText(question), question]))].slice(0, MAX_LISTED);
  while (lines.map(([text]) => text).join().length > MAX_STORED_LENGTH) lines.pop();
  return new Map(lines);
}
