import { playerKey } from '../../../src/engine/core/names';

/** Text without the email addresses in it. The markbook never keeps one. */
export function withoutEmails(text: string): string {
  return text.replace(/[<(]?[^\s<>()@,;/]{1,64}@[^\s<>()@,;/]+\.[^\s<>()@,;/]+[>)]?/g, '').trim();
}

/** A name as it is shown: without stray spaces. */
export function tidyName(name: string): string {
  return name.replace(/\s+/g, ' ').trim();
}

/** Names for different people. The second with one name becomes "Sam Lee (2)". */
export function numberedApart(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map(name => {
    const count = (counts.get(playerKey(name)) ?? 0) + 1;
    counts.set(playerKey(name), count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** Someone's text in a sentence of ours. These two characters do what `<bdi>` does, so Arabic does not reorder what stands beside it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
