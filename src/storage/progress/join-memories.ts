import { validPace } from '../../engine/adaptive/pace';
import { joinedTopics } from '../../engine/adaptive/topic-memory';
import { isAmount, isFields, type Fields } from '../../engine/core/shape';
import type { Memory } from '../../engine/record/memory-format';

/** Merges tables. Entries are sorted by `compare`, and of two with the same key the one that sorts last wins. */
function union<T>(tables: Readonly<Record<string, T>>[], compare: (a: T, b: T) => number): Record<string, T> {
  const entries = tables.flatMap(table => Object.entries(table)).sort(([, a], [, b]) => compare(a, b));
  return Object.fromEntries(entries);
}

function validBests({ bests }: Memory): NonNullable<Memory['bests']> {
  const entries = Object.entries(isFields(bests) ? bests : {});
  return Object.fromEntries(entries.filter(([, best]) => Array.isArray(best) && best.every(isAmount)));
}

/** The entries of a memory that differ from an earlier copy's. Joining only those lets an answer replace one dated in the future. */
export function changedSince(earlier: Memory, memory: Memory): Memory {
  const changed = (part: 'facts' | 'topics' | 'pace'): object => {
    const before: Fields = earlier[part] ?? {};
    const entries = Object.entries(memory[part] ?? {}).filter(([key, value]) => `${value}` !== `${before[key]}`);
    return memory[part] ? { [part]: Object.fromEntries(entries) } : {};
  };
  return { ...memory, ...changed('facts'), ...changed('topics'), ...changed('pace') };
}

/** Two devices' memories of one child, the same in either order: each fact's and topic's later trace, each better race and the slower pace. */
export function joinDeviceMemories(a: Memory, b: Memory): Memory {
  const facts = union([a.facts, b.facts], (x, y) => x[1] - y[1] || y[0] - x[0]);
  const bests = union([a, b].map(validBests), (x, y) => x[0] - y[0] || y[1] - x[1]);
  const pace = union([validPace(a.pace), validPace(b.pace)], (x, y) => x - y);
  return {
    ...b,
    ...a,
    facts,
    ...joinedTopics(a, b),
    ...((a.pace ?? b.pace) && { pace }),
    ...((a.bests ?? b.bests) && { bests }),
  };
}
