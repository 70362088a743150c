import { EMPTY_MEMORY, readMemory } from '../engine/adaptive/memory';
import { joinedTopics } from '../engine/adaptive/topic-memory';
import { playerKey } from '../engine/core/names';
import type { Memory } from '../engine/record/memory-format';
import type { MemoryStore } from './memory-store';

/**
 * Loads and saves one player's memory. Its methods throw when the store fails, or has data that must not be
 * overwritten.
 */
export interface MemorySlot {
  load(): Memory;
  /** Null erases the memory. */
  save(memory: Memory | null): unknown;
}

const PREFIX = `${EMPTY_MEMORY.format}:`;

/**
 * A player's storage keys. There may be several, because older releases stored some spellings of one name separately.
 */
function keysFor(player: string | null): string[] {
  const name = playerKey(player);
  const isPlayersKey = (key: string): boolean => key.startsWith(PREFIX) && playerKey(key.slice(PREFIX.length)) === name;
  const found = Object.keys(localStorage).filter(isPlayersKey).sort();
  return found.length > 0
    ? found
    : [PREFIX + (player ?? '').normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase()];
}

/** Merges two memories. For each fact and topic, the newer entry wins. */
export function joinMemories(a: Memory, b: Memory): Memory {
  const facts = [a, b].flatMap(memory => Object.entries(memory.facts)).sort(([, x], [, y]) => x[1] - y[1]);
  return { ...b, ...a, facts: Object.fromEntries(facts), ...joinedTopics(a, b) };
}

/** A memory in `localStorage`. A damaged one counts as empty. */
function deviceSlot(player: string | null): MemorySlot {
  const keys = keysFor(player);
  let saved: { text: string; memory: Memory } | null;
  return {
    load() {
      const texts = keys.map(key => localStorage.getItem(key));
      if (saved?.text === texts.join('')) return saved.memory;
      const parsed = texts.map(readMemory);
      if (parsed.some(memory => !memory.ok && memory.error.code === 'newer')) throw new Error('newer');
      return parsed.map(memory => (memory.ok ? memory.value : EMPTY_MEMORY)).reduce(joinMemories);
    },
    save(memory) {
      saved = memory && { text: JSON.stringify(memory), memory };
      if (saved) localStorage.setItem(keys[0], saved.text);
      for (const key of memory ? keys.slice(1) : keys) localStorage.removeItem(key);
    },
  };
}

/**
 * A player's slot in the page's `memoryStore`, or else in `localStorage`. It throws when the device's storage is
 * blocked.
 * Validating a full memory is slow, so a slot skips that for the one that it saved itself.
 */
export function memorySlot(store: MemoryStore | null | undefined, player: string | null = null): MemorySlot {
  if (!store) return deviceSlot(player);
  let saved: Memory | null;
  return {
    load() {
      const stored = store.load(player) || EMPTY_MEMORY;
      if (stored === saved) return saved;
      const memory = readMemory(stored);
      if (!memory.ok) throw new Error(memory.error.code);
      return memory.value;
    },
    save: memory => store.save(player, (saved = memory)),
  };
}
