/** Parameters as they were typed, by name. */
export type Params = Readonly<Record<string, string>>;

// These all mean `round-seconds`: `roundSeconds`, `Round_Seconds`, and `amp;round-seconds` from a link copied out of HTML.
function looseName(name: string): string {
  return name.toLowerCase().replace(/^(amp;)+|[\s_-]/g, '');
}

// A sum's first number, at the start of an entry in a list of facts, and a + that leads to its second.
const ADDITION = /((?:^|[,;]|%2C|%3B|%0A|%09)(?:\+|%20)*\d+)(?:%20)*\+(?=(?:\+|%20)*\d)/gi;

// An address reads + as a space, which would turn `operations=+,-` into subtraction alone, and `facts=9+6` into no sum.
function keepPlusSigns(query: string): string {
  return query
    .replace(/(operations=)([^&]*)/gi, (whole, name: string, value: string) =>
      /[a-z]{2}/i.test(value.replace(/%../g, '')) ? whole : name + value.replace(/^\+|\+$|,\+,/g, ',%2B,'),
    )
    .replace(/(facts=)([^&]*)/gi, (_, name: string, value: string) => name + value.replace(ADDITION, '$1%2B'));
}

/** The named parameters of an address's query. Any other is left out, and the last of two counts. */
export function readQuery(query: string, names: readonly string[]): Params {
  const given = new Map([...new URLSearchParams(keepPlusSigns(query))].map(([name, text]) => [looseName(name), text]));
  return Object.fromEntries(
    names.flatMap(name => (given.has(looseName(name)) ? [[name, given.get(looseName(name))]] : [])),
  ) as Params;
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
