import { groupBy } from '../../../src/engine/core/group-by';
import { unreadCodeOf, type SourcedItem, type UnreadCode } from './item';
import { readCodes } from './read-codes';

/** The ids of the codes that some items were read from. */
export function wholeCodesIn(items: readonly SourcedItem[]): Set<string> {
  return new Set(items.flatMap(item => ('session' in item && item.codeId) || []));
}

/**
 * Joins the parts of codes that came in separate files, or that are `waiting` from before. A code that is still not
 * whole is named once, and a damaged copy of a whole code is ignored.
 */
export function joinCodes(items: readonly SourcedItem[], waiting: readonly UnreadCode[]): SourcedItem[] {
  const copies = groupBy([...waiting, ...items.flatMap(item => unreadCodeOf(item) ?? [])], ({ id }) => id);
  const handled = wholeCodesIn(items);
  return items.flatMap(item => {
    const code = unreadCodeOf(item);
    if (!code) return item;
    if (handled.has(code.id)) return [];
    handled.add(code.id);
    const known = copies.get(code.id) ?? [];
    const joined = readCodes(known.map(({ parts }) => parts).join('\n'), known[0].name);
    return joined.length > 0 ? joined.map(each => ({ ...each, source: item.source })) : item;
  });
}
