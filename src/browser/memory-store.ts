import type { Memory } from '../engine/record/memory-format';

/** A page's own store for fact memories, used instead of `localStorage`. `player` is null with no name. */
export interface MemoryStore {
  /** Gives a player's memory at once, as an object or JSON text, or null when there is none. */
  load(player: string | null): Memory | string | null | undefined;
  /**
   * Saves a player's memory, or erases it when given null. To report a failure, throw or return a promise that rejects.
   */
  save(player: string | null, memory: Memory | null): unknown;
}
