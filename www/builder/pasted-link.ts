import { gameIn } from '../shared/activity';

/** How many times a mail program or an LMS may have wrapped a link in one of its own. */
const MOST_WRAPPINGS = 3;

/** The query of the first activity's link in some pasted text, such as a message or an iframe snippet. Null when there is none. */
export function queryInPasted(text: string, wrappings: number = 0): string | null {
  // The builder's own links never end in punctuation, so any there belongs to the sentence around them.
  const queries = [...text.trim().matchAll(/(?:\?|^(?=[\w-]+=))([^\s"<>#]+)/g)].map(([, query]) =>
    query.replace(/[.,;!)\]'”’]+$/, ''),
  );
  const own = queries.find(query => gameIn(query));
  if (own || wrappings === MOST_WRAPPINGS) return own ?? null;
  const wrapped = queries.flatMap(query => [...new URLSearchParams(query).values()]);
  return wrapped.map(value => queryInPasted(value, wrappings + 1)).find(Boolean) ?? null;
}
