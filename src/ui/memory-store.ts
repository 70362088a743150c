import { EMPTY_MEMORY, readMemory } from '../engine/adaptive/memory';
import { playerKey } from '../engine/core/names';
import type { Memory } from '../engine/record/memory-format';

/** A player's name, or nothing for whoever plays without one. */
export type Player = string | null | undefined;

const keyFor = (player: Player): string => `${EMPTY_MEMORY.format}:${playerKey(player)}`;

/** A player's memory: empty when it is missing or damaged, undefined when storage is blocked or holds a newer version. */
export function loadMemory(player: Player): Memory | undefined {
  try {
    const memory = readMemory(localStorage.getItem(keyFor(player)));
    if (memory.ok) return memory.value;
    return memory.error.code === 'newer' ? undefined : EMPTY_MEMORY;
  } catch {
    return undefined;
  }
}

/**
 * Changes a player's memory, or erases it when `change` gives null, and tells whether that worked.
 * It reads afresh each time, so that what another tab has saved is kept.
 */
export function changeMemory(player: Player, change: (memory: Memory) => Memory | null): boolean {
  const before = loadMemory(player);
  if (!before) return false;
  const after = change(before);
  try {
    if (after) localStorage.setItem(keyFor(player), JSON.stringify(after));
    else localStorage.removeItem(keyFor(player));
    return true;
  } catch {
    return false;
  }
}
