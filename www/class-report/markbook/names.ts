import { playerKey } from '../../../src/engine/core/names';

export { firstNamesOf } from './first-names';

/** Text without the email addresses in it. The markbook never stores one. */
export function withoutEmails(text: string): string {
  return text.replace(/[<(]?[^\s<>()@,;/]{1,64}@[^\s<>()@,;/]+\.[^\s<>()@,;/]+[>)]?/g, '').trim();
}

/** A name as it is shown: without stray spaces. */
export function tidyName(name: string): string {
  return name.replace(/\s+/g, ' ').trim();
}

/** Names for different people. The second with one name becomes "Sam Lee (2)", or takes the next free number. */
export function numberDuplicates(names: readonly string[]): string[] {
  const given = new Set(names.map(playerKey));
  const taken = new Set<string>();
  return names.map(name => {
    let [own, count] = [name, 1];
    while (taken.has(playerKey(own)) || (count > 1 && given.has(playerKey(own)))) own = `${name} (${++count})`;
    taken.add(playerKey(own));
    return own;
  });
}

/** Wraps user text in bidi isolates, as `<bdi>` does, so that Arabic does not reorder the sentence around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
