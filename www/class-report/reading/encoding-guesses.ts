// The encoding of a file that is not Unicode is a guess. These functions find the words that depend on it, for the
// teacher to check.
import { tidyName, withoutEmails } from '../markbook/names';
import { accountsOf } from './accounts';
import { isRead, unreadCodeOf, type Item } from './item';

/** A guessed encoding, and the words that would read differently in another. */
export interface EncodingGuess {
  readonly encoding: string;
  readonly words: readonly string[];
}

const beyondAscii = (texts: readonly (string | undefined)[]): string[] =>
  texts.flatMap(text => (text && /\P{ASCII}/u.test(text) ? text : []));

function namesIn(item: Item): (string | undefined)[] {
  if ('session' in item) return [item.session.player];
  if ('moodleRows' in item) return item.moodleRows.map(({ account }) => account);
  if (!('savedClass' in item)) return [];
  return item.savedClass.results.flatMap(result => [
    result.account,
    result.kind === 'played' ? result.head.player : '',
  ]);
}

/**
 * The words of a text's items that depend on its encoding. A code is ASCII and holds its own name, so it reads the same
 * in any encoding.
 */
export function guessesInText(text: string, encoding: string, items: readonly Item[]): EncodingGuess[] {
  const affected = items.filter(item => isRead(item) && !('session' in item && item.fromCode));
  if (affected.length === 0) return [];
  const names = beyondAscii(affected.flatMap(namesIn));
  // Where no name has an accent, a title or the name of a month has.
  const cells = (): string[] => beyondAscii(text.split(/[\t\n;,"|]/)).map(cell => tidyName(withoutEmails(cell)));
  return [{ encoding, words: names.length > 0 ? names : cells() }];
}

/** The words of an item's path in a zip that depend on its encoding. The path matters where it may name the pupil. */
export function guessesInPath(path: string, encoding: string, item: Item): EncodingGuess[] {
  if (!isRead(item) && !unreadCodeOf(item)?.parts) return [];
  const typed = ('session' in item && item.session.player) || '';
  const [account] = accountsOf([{ path, typed }]);
  const words = beyondAscii([account ?? (typed ? path.replace(/\/?[^/]*$/, '') : path)]);
  return words.length > 0 ? [{ encoding, words }] : [];
}
