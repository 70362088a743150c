// The fact memories are in `localStorage`, where every game with `remember` reads them at once. A browser
// that is killed loses its last writes there, so the database holds a copy of each, with a count of its saves.
import { joinMemories, memorySlot, type MemorySlot } from '../../browser/memory-slot';
import type { MemoryStore } from '../../browser/memory-store';
import { EMPTY_MEMORY } from '../../engine/adaptive/memory';
import { playerKey } from '../../engine/core/names';
import type { Memory } from '../../engine/record/memory-format';
import { TextStore } from '../text-store';

/** A fact memory, and how often it had been saved. */
export interface MemoryCopy {
  readonly memory: Memory;
  readonly saves: number;
}

const countKey = (name: string): string => `math-game-memory-saves:${playerKey(name)}`;

const isEmpty = ({ facts, topics, bests }: Memory): boolean =>
  Object.keys({ ...facts, ...topics, ...bests }).length === 0;

/** The device's fact memories. Where `localStorage` has fewer saves than the copy, the copy fills it in. */
export class Memories implements MemoryStore {
  private readonly storage: TextStore = new TextStore('localStorage');
  private readonly slots: Map<string, MemorySlot> = new Map();
  private readonly copies: Map<string, MemoryCopy> = new Map();

  load(name: string): Memory {
    const copy = this.copies.get(playerKey(name));
    try {
      const stored = this.slotOf(name).load();
      return copy && copy.saves > this.saveCountOf(name) ? joinMemories(stored, copy.memory) : stored;
    } catch {
      return copy?.memory ?? EMPTY_MEMORY;
    }
  }

  save(name: string, given: Memory | null): void {
    const key = playerKey(name);
    const memory = given && !isEmpty(given) ? given : null;
    const saves = 1 + Math.max(this.saveCountOf(name), this.copies.get(key)?.saves ?? 0);
    if (memory) this.copies.set(key, { memory, saves });
    else this.copies.delete(key);
    try {
      const slot = this.slotOf(name);
      // This throws for a later release's memory, which must be left alone.
      slot.load();
      slot.save(memory);
      if (memory) localStorage.setItem(countKey(name), String(saves));
      else localStorage.removeItem(countKey(name));
    } catch {
      // The copy for the database still has the change.
    }
  }

  /** The copy for the database, with anything that a game has stored by itself. An empty memory has none. */
  copyOf(name: string): MemoryCopy | null {
    const memory = this.load(name);
    if (memory !== this.copies.get(playerKey(name))?.memory) this.save(name, memory);
    return this.copies.get(playerKey(name)) ?? null;
  }

  /** Takes the database's copy, and restores any saves that `localStorage` has lost. */
  restore(name: string, copy: MemoryCopy): void {
    const own = this.copies.get(playerKey(name));
    if (copy.saves > this.saveCountOf(name)) {
      const memory = joinMemories(this.load(name), copy.memory);
      this.copies.set(playerKey(name), { memory, saves: Math.max(copy.saves, own?.saves ?? 0) });
      this.save(name, memory);
    } else if (!own) this.copies.set(playerKey(name), copy);
  }

  private saveCountOf(name: string): number {
    return Number(this.storage.get(countKey(name))) || 0;
  }

  private slotOf(name: string): MemorySlot {
    if (!this.slots.has(name)) this.slots.set(name, memorySlot(null, name));
    return this.slots.get(name) as MemorySlot;
  }
}
