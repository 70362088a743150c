import { EMPTY_MEMORY, readMemory } from '../engine/adaptive/memory';
import { playerKey } from '../engine/core/names';
import type { MemoryStore } from '../browser/memory-store';
import type { Memory } from '../engine/record/memory-format';

/** A store whose memories are checked. It throws when it fails, or holds something that must be left alone. */
interface CheckedStore extends MemoryStore {
  load(player: string | null): Memory;
}

const PREFIX = `${EMPTY_MEMORY.format}:`;

/** The keys of a player's memories. There may be one for each spelling of the name that was once told apart. */
function keysFor(player: string | null): string[] {
  const name = playerKey(player);
  const isOwn = (key: string): boolean => key.startsWith(PREFIX) && playerKey(key.slice(PREFIX.length)) === name;
  const found = Object.keys(localStorage).filter(isOwn).sort();
  return found.length > 0
    ? found
    : [PREFIX + (player ?? '').normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase()];
}

/** Two memories as one. Each fact keeps its later trace. */
function joined(a: Memory, b: Memory): Memory {
  const facts = [a, b].flatMap(memory => Object.entries(memory.facts)).sort(([, x], [, y]) => x[1] - y[1]);
  return { ...b, ...a, facts: Object.fromEntries(facts) };
}

/** The memories in `localStorage`. A damaged one counts as empty. */
const DEVICE: CheckedStore = {
  load(player) {
    const read = keysFor(player).map(key => readMemory(localStorage.getItem(key)));
    if (read.some(memory => !memory.ok && memory.error.code === 'newer')) throw new Error('newer');
    return read.map(memory => (memory.ok ? memory.value : EMPTY_MEMORY)).reduce(joined);
  },
  save(player, memory) {
    const keys = keysFor(player);
    if (memory) localStorage.setItem(keys.shift() as string, JSON.stringify(memory));
    for (const key of keys) localStorage.removeItem(key);
  },
};

/** The store that a page gave, or else the device's. */
export function checkedStore(given: MemoryStore | null | undefined): CheckedStore {
  if (!given) return DEVICE;
  return {
    load(player) {
      const memory = readMemory(given.load(player) || EMPTY_MEMORY);
      if (!memory.ok) throw new Error(memory.error.code);
      return memory.value;
    },
    save: (player, memory) => given.save(player, memory),
  };
}
