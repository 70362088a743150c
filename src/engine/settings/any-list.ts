// The reader of any list that a teacher writes. It brings in the whole notation, so elements load it on demand.
import { problemsIn, withinLimit } from '../questions/fact-list';
import { readList, writeList, type ListedQuestion } from '../questions/notation/read-list';
import { flatten } from '../questions/question';
import type { ListReader } from './list-reader';
import type { Setting } from './readers';

/** The parts of the setting `facts` that check every entry. */
const CHECKED: Pick<Setting<string | null>, 'read' | 'badEntry'> = {
  read(text) {
    const list = readList(text);
    return Array.isArray(list) ? withinLimit(writeList(list.map(({ question }) => question))) : undefined;
  },
  badEntry(text) {
    const list = readList(text);
    return Array.isArray(list) ? undefined : list;
  },
};

/** Reads a list of any questions. */
export const ANY_LIST: ListReader = {
  checking: table => ('facts' in table ? { ...table, facts: { ...(table.facts as object), ...CHECKED } } : table),
  questionsIn(text) {
    if (!text) return null;
    return problemsIn(text) ?? (readList(text) as ListedQuestion[]).map(({ question }) => flatten(question));
  },
};
