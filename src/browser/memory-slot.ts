import { EMPTY_MEMORY, readMemory } from '../engine/adaptive/memory';
import { playerKey } from '../engine/core/names';
import type { Memory } from '../engine/record/memory-format';
import type { MemoryStore } from './memory-store';

/** Where one player's memory is kept. Its methods throw when the store fails, or holds something that must be left alone. */
export interface MemorySlot {
  load(): Memory;
  /** Null erases the memory. */
  save(memory: Memory | null): unknown;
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
export function joinMemories(a: Memory, b: Memory): Memory {
  const facts = [a, b].flatMap(memory => Object.entries(memory.facts)).sort(([, x], [, y]) => x[1] - y[1]);
  return { ...b, ...a, facts: Object.fromEntries(facts) };
}

/** A memory in `localStorage`. A damaged one counts as empty. */
function deviceSlot(player: string | null): MemorySlot {
  const keys = keysFor(player);
  let saved: { text: string; memory: Memory } | null;
  return {
    load() {
      const texts = keys.map(key => localStorage.getItem(key));
      if (saved?.text === texts.join('')) return saved.memory;
      const read = texts.map(readMemory);
      if (read.some(memory => !memory.ok && memory.error.code === 'newer')) throw new Error('newer');
      return read.map(memory => (memory.ok ? memory.value : EMPTY_MEMORY)).reduce(joinMemories);
    },
    save(memory) {
      saved = memory && { text: JSON.stringify(memory), memory };
      if (saved) localStorage.setItem(keys[0], saved.text);
      for (const key of memory ? keys.slice(1) : keys) localStorage.removeItem(key);
    },
  };
}

/**
 * A player's place in the store that a page gave, or else on the device. It throws when the device's storage is blocked.
 * Checking a full memory is slow, so a slot does not check the one that it saved itself.
 */
export function memorySlot(store: MemoryStore | null | undefined, player: string | null = null): MemorySlot {
  if (!store) return deviceSlot(player);
  let saved: Memory | null;
  return {
    load() {
      const given = store.load(player) || EMPTY_MEMORY;
      if (given === saved) return saved;
      const memory = readMemory(given);
      if (!memory.ok) throw new Error(memory.error.code);
      return memory.value;
    },
    save: memory => store.save(player, (saved = memory)),
  };
}
