import { problemsIn } from '../engine/questions/fact-list';

/** Parameters as they were typed, by name. */
export type Params = Readonly<Record<string, string>>;

/** One parameter of a query. */
export interface Entry {
  /** Its name as it was typed. */
  readonly typed: string;
  /** Its name as {@link looseName} gives it. */
  readonly name: string;
  readonly text: string;
}

/** One spelling for `round-seconds`, `roundSeconds`, `Round_Seconds`, and `amp;round-seconds` from a link copied out of HTML. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/^(amp;)+|[\s>\p{P}]/gu, '');
}

// A sum's first number, at the start of an entry in a list of facts, and a + that leads to its second.
const ADDITION = /((?:^|[,;]|%2C|%3B|%0A|%09)(?:\+|%20)*\d+)(?:%20)*\+(?=(?:\+|%20)*\d)/gi;

// A + between any two numbers, blanks or brackets.
const ANY_ADDITION = /([\d)?_])(?:%20)*\+(?=(?:\+|%20)*[\d(?_.])/g;

/** A list with its plus signs escaped. Between two-number facts, as in `7x8+6x7`, a + is a space. */
function withPlusSigns(list: string): string {
  const facts = list.replace(ADDITION, '$1%2B');
  const decoded = new URLSearchParams(`=${facts}`).get('') as string;
  if (problemsIn(decoded.replace(/=[\d ?_]*(?=[,;]|$)/g, ''))) return facts;
  // A program that escapes other signs escapes a plus too, and writes + for the space in `1 1/2`.
  return /%(2[BCF]|3[ADF])/i.test(list) ? list : list.replace(ANY_ADDITION, '$1%2B');
}

// An address reads + as a space, which would turn `operations=+,-` into subtraction alone, and `facts=9+6` into no sum.
function keepPlusSigns(query: string): string {
  return query
    .replace(/(operations=)([^&]*)/gi, (whole, name: string, value: string) =>
      /[a-z]{2}/i.test(value.replace(/%../g, '')) ? whole : name + value.replace(/^\+|\+$|,\+,/g, ',%2B,'),
    )
    .replace(/(facts=)([^&]*)/gi, (_, name: string, value: string) => name + withPlusSigns(value));
}

// What stands in place of an `&`: WordPress's `&#038;`, where a browser starts the fragment, and the `?` of a tracker's own query.
// `?x8=56` is a fact.
const BAD_SEPARATOR = /#(0*38|x26);|\?(?!x\d)(?=[a-z_][\w-]*=)/gi;

/** The parameters of a query, in their order. The query may have its fragment after it. */
export function entriesIn(query: string): Entry[] {
  const [repaired] = query.replace(BAD_SEPARATOR, '&').split('#');
  return [...new URLSearchParams(keepPlusSigns(repaired))]
    .map(([typed, text]) => ({ typed, name: looseName(typed), text }))
    .filter(({ name }) => name);
}

/** A query that people can read, and that stays whole when a mail program turns it into a link. */
export function writeQuery(params: Params): string {
  const encode = (text: string): string =>
    new URLSearchParams({ '': text })
      .toString()
      .slice(1)
      .replace(/\+/g, '%20')
      .replace(/%2C(?!$)/g, ',')
      .replace(/\.$/, '%2E');
  return Object.entries(params)
    .map(([name, text]) => `${name}=${encode(text)}`)
    .join('&');
}
