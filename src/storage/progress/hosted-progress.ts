import type { PracticeStore } from '../../browser/practice-store';
import { retryDelay } from '../../browser/retry-delay';
import { EMPTY_MEMORY } from '../../engine/adaptive/memory';
import { isText } from '../../engine/core/shape';
import type { Memory } from '../../engine/record/memory-format';
import type { ChildStore } from './child-store';
import { withGrowth } from './garden';
import { underName } from './join-child';
import { changedSince, joinDeviceMemories } from './join-memories';
import { asChange, NO_PROGRESS, withChange, type Change, type Progress } from './progress';
import { progressFileParts, readProgressFile, writeSavedChild } from './progress-file';
import { removalOf } from './removals';
import { packResult, type GameResult, type StorageFault, type StoredResult } from './result';

/** A load or a save that takes longer than this counts as failed. */
const TIMEOUT_MS = 10_000;
/** Each save carries all the progress, so with more results the answers are gathered for longer: 10 s after three years. */
const WAIT_MS_PER_RESULT = 10;

function inTime<T>(task: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('It did not answer in time.')), TIMEOUT_MS);
    task.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * One child's progress in a page's own store, with nothing on the device. Each save follows a load and a join, so a
 * stale browser overwrites nothing. A failure is tried again until it works.
 */
export class HostedProgress implements ChildStore {
  readonly faults: Set<StorageFault> = new Set();
  readonly memories: ChildStore['memories'] = {
    load: () => this.memory,
    save: (_, memory) => (this.memory = memory),
  };
  /** Whether the store has answered once. Until then nothing is known of the child. */
  isLoaded = false;
  /** Why the last load or save failed. */
  error?: unknown;
  private progress: Progress = NO_PROGRESS;
  private memory: Memory = EMPTY_MEMORY;
  /** The memory that the store was last known to have. */
  private storedMemory: Memory = EMPTY_MEMORY;
  /** How many changes were made, and how many of those are saved. */
  private changes = 0;
  private saved = 0;
  private failures = 0;
  private running?: Promise<void>;
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  /** `onChange` is called after each exchange with the store, whether it worked or not. */
  constructor(
    private readonly store: PracticeStore,
    private readonly player: string,
    private readonly onChange: () => void,
  ) {}

  get isAtRisk(): boolean {
    return this.saved < this.changes;
  }

  load(): Promise<void> {
    return this.sync();
  }

  async fetch(): Promise<Progress> {
    // The offered file needs this, and must not wait for a store that is down.
    if (this.faults.size === 0) await this.sync();
    return this.progress;
  }

  progressOf(): Progress {
    return this.progress;
  }

  resultsOf(): Progress['results'] {
    return this.progress.results;
  }

  add(_: string, change: Change): void {
    this.progress = withChange(this.progress, change);
    this.changes++;
    this.syncSoon();
  }

  save(...results: GameResult[]): void {
    this.add(this.player, { results: results.map(packResult) });
  }

  erase(result: GameResult): void {
    this.add(this.player, { removals: [removalOf(packResult(result))] });
  }

  async flush(): Promise<void> {
    await this.running;
    if (this.isAtRisk) await this.sync();
  }

  reportDamage(): boolean {
    return false;
  }

  /** Stops trying to load. Work that is unsaved is still tried until it is saved. */
  close(): void {
    this.isClosed = true;
    if (!this.isAtRisk) clearTimeout(this.timer);
  }

  private syncSoon(): void {
    const delay = this.failures > 0 ? retryDelay(this.failures) : WAIT_MS_PER_RESULT * this.progress.results.size;
    if (!this.running) this.timer ??= setTimeout(() => void this.sync(), delay);
  }

  private sync(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const settle = (hasFailed: boolean, error?: unknown): void => {
      this.running = undefined;
      this.error = error;
      this.failures = hasFailed ? this.failures + 1 : 0;
      this.faults.clear();
      if (hasFailed && (this.isAtRisk || !this.isLoaded)) this.faults.add(this.isAtRisk ? 'not-saved' : 'not-opened');
      if (this.isAtRisk || (!this.isLoaded && !this.isClosed)) this.syncSoon();
      this.onChange();
    };
    return (this.running ??= this.exchange().then(
      () => settle(false),
      error => settle(true, error),
    ));
  }

  private async exchange(): Promise<void> {
    this.join(await inTime(Promise.resolve(this.store.load(this.player))));
    this.isLoaded = true;
    const { changes, progress, memory } = this;
    if (!this.isAtRisk || !progress.child) return void (this.saved = changes);
    const text = writeSavedChild({ ...asChange(progress), child: progress.child, memory });
    const saving = Promise.resolve(this.store.save(this.player, JSON.parse(progressFileParts([text]).join(''))));
    await inTime(saving).catch(error => {
      // If it arrives after all, it may replace a newer save, so that is made again.
      saving.then(() => this.add(this.player, {})).catch(() => undefined);
      throw error;
    });
    this.saved = changes;
    this.storedMemory = memory;
  }

  /** Joins what the store gave. Anything but progress or null throws, so that it is not overwritten. */
  private join(loaded: unknown): void {
    // A `Map` gives undefined for a new child. After a save, it can only mean that `load` returns nothing.
    if (loaded === null || loaded === 'null' || loaded === '' || (loaded === undefined && this.saved === 0)) return;
    const file = readProgressFile(isText(loaded) ? loaded : (JSON.stringify(loaded) ?? ''), each => this.has(each));
    if (!file.ok || file.value.length > 1) {
      const cause =
        !file.ok && file.error.code === 'newer' ? 'progress of a newer release' : 'neither saved progress nor null';
      throw new Error(`store.load() gave ${cause}.`);
    }
    const { memory, ...change } = underName(file.value[0], this.player);
    this.memory = joinDeviceMemories(this.memory, changedSince(this.storedMemory, memory));
    const child = withGrowth(change.child, memory, this.memory);
    this.progress = withChange(this.progress, { ...change, child, childFields: { id: child.id, name: this.player } });
    this.storedMemory = memory;
  }

  /** Whether a stored result is one that this copy has. Checking years of those again would hold up the questions. */
  private has(stored: unknown): boolean {
    const { session, handedIn } = (stored ?? {}) as Partial<StoredResult>;
    const own = this.progress.results.get(session?.head?.id as string);
    return (
      !!own &&
      own.session.rows === session?.rows &&
      own.session.head.revision === session.head.revision &&
      own.handedIn === handedIn
    );
  }
}
