import { gameIn } from '../shared/activity';
import { faultsIn } from './draft';

/** How many times a mail program or an LMS may have wrapped a link in one of its own. */
const MAX_WRAPPINGS = 3;

/** The query of the first activity's link in some pasted text, such as a message or an iframe snippet. Null when there is none. */
export function queryInPasted(text: string, wrappings: number = 0): string | null {
  const found = [...text.trim().matchAll(/(?:\?|^(?=[\w-]+=))([^\s"<>]+)/g)].map(([, query]) => query);
  // In a sentence, punctuation after a link is not part of it. A link by itself is read as the player page reads it.
  const queries = /\s/.test(text.trim()) ? found.map(query => query.replace(/[.,;!)\]'”’]+$/, '')) : found;
  const own = queries.find(query => gameIn(query) || faultsIn(query)[0]?.code === 'cut');
  if (own || wrappings === MAX_WRAPPINGS) return own ?? null;
  const wrapped = queries.flatMap(query => [...new URLSearchParams(query).values()]);
  return wrapped.map(value => queryInPasted(value, wrappings + 1)).find(Boolean) ?? null;
}
