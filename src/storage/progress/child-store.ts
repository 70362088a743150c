import type { Memory } from '../../engine/record/memory-format';
import type { Change, Progress } from './progress';
import type { ResultStore } from './result';

/** Where daily practice has its children's progress: on the device, or in a page's own store. */
export interface ChildStore extends ResultStore {
  /** The fact memories. One that is saved here is stored with the next `add`. */
  readonly memories: { load(name: string): Memory; save(name: string, memory: Memory): void };
  /** Whether closing the page may lose work. */
  readonly isAtRisk: boolean;
  /** The element's copy of a player's progress, which is complete after `load`. */
  progressOf(player: string): Progress;
  /** Reads a player's progress again. */
  fetch(player: string): Promise<Progress>;
  /** Adds to a player's progress. The copy changes at once. */
  add(name: string, change: Change): void;
}
