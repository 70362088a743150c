import { joinMemories, memorySlot, type MemorySlot } from '../../../src/browser/memory-slot';
import type { MemoryStore } from '../../../src/browser/memory-store';
import { EMPTY_MEMORY } from '../../../src/engine/adaptive/memory';
import type { Memory } from '../../../src/engine/record/memory-format';

/** The device's fact memories, which every game with `remember` shares. One that cannot be stored stays in the page. */
export class Memories implements MemoryStore {
  private readonly slots: Map<string, MemorySlot> = new Map();
  private readonly waiting: Map<string, Memory> = new Map();

  /** Whether some memory is only in the page. */
  get hasUnsaved(): boolean {
    return this.waiting.size > 0;
  }

  load(name: string): Memory {
    const waiting = this.waiting.get(name);
    try {
      const stored = this.slotOf(name).load();
      return waiting ? joinMemories(waiting, stored) : stored;
    } catch {
      return waiting ?? EMPTY_MEMORY;
    }
  }

  save(name: string, memory: Memory | null): void {
    this.waiting.delete(name);
    try {
      const slot = this.slotOf(name);
      // This throws for a later release's memory, which must be left alone.
      slot.load();
      slot.save(memory);
    } catch {
      if (memory) this.waiting.set(name, memory);
    }
  }

  private slotOf(name: string): MemorySlot {
    if (!this.slots.has(name)) this.slots.set(name, memorySlot(null, name));
    return this.slots.get(name) as MemorySlot;
  }
}
