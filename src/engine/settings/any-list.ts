// The reader of any list that a teacher writes. It brings in the whole notation, so elements load it on demand.
import type { BadEntry } from '../core/result';
import { problemsIn, withinLimit } from '../questions/fact-list';
import type { Sum } from '../questions/facts';
import { readList } from '../questions/notation/read-list';
import { readWordedList } from '../questions/notation/worded-list';
import { writeList } from '../questions/question-text';
import { flatten, type Question } from '../questions/question';
import type { ListReader } from './list-reader';
import type { Setting } from './readers';

function read(text: string): Question<Sum>[] | BadEntry {
  const own = readWordedList(text);
  if (own) return own;
  const list = readList(text);
  return Array.isArray(list) ? list.map(({ question }) => question) : list;
}

/** The parts of the setting `facts` that check every entry. */
const CHECKED: Pick<Setting<string | null>, 'read' | 'badEntry'> = {
  read(text) {
    const list = read(text);
    return Array.isArray(list) ? withinLimit(writeList(list)) : undefined;
  },
  badEntry(text) {
    const list = read(text);
    return Array.isArray(list) ? undefined : list;
  },
};

/** Reads a list of any questions. */
export const ANY_LIST: ListReader = {
  checking: table => ('facts' in table ? { ...table, facts: { ...(table.facts as object), ...CHECKED } } : table),
  questionsIn: text => (text ? (problemsIn(text) ?? (read(text) as Question<Sum>[]).map(flatten)) : null),
};
