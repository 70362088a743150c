import { classListOf } from './class-list';
import { decisionValue, type Markbook } from './markbook';

/** Whether a markbook holds anything that would take work to enter again. */
export function hasWork(book: Markbook): boolean {
  return book.results.size > 0 || classListOf(book).length > 0;
}

/** A short text that changes when a result or a decision does. */
export function fingerprintOf(book: Markbook): string {
  const { results, decisions } = book;
  // Pupils from a version 1 list have no timestamp, so their names' length stands in. It adds 0 while the list is as
  // last typed.
  let sum = classListOf(book).join('\n').length - decisionValue(book, 'list').length;
  for (const result of results.values()) {
    if (result.kind === 'moodle') sum += result.answers.length + Math.round(100 * (result.mark ?? 0));
    else for (const { head } of [result, ...(result.branches ?? [])]) sum += head.revision;
  }
  for (const { key, at } of decisions.values()) sum += key === 'saved' ? 0 : at % 1e9;
  return `${results.size} ${sum}`;
}
