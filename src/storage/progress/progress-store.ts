import { playerKey } from '../../engine/core/names';
import type { Child } from './child';
import type { ChildStore } from './child-store';
import {
  eraseDamagedRecords,
  eraseLocalRecords,
  isRecordKey,
  readLocalRecords,
  writeLocalRecords,
} from './local-records';
import { Memories } from './memories';
import { asChange, NO_PROGRESS, withChange, type Change, type Progress } from './progress';
import { deleteHandedIn, PROGRESS_DATABASE, readContents, writeChanges } from './progress-database';
import { removalOf } from './removals';
import { packResult, type GameResult, type StorageFault } from './result';

/** Some changes to one player's progress. */
interface PlayerChanges {
  readonly name: string;
  readonly changes: readonly Change[];
}

/** A database that takes longer than this may never answer, so the page says so and goes on. */
const TIMEOUT_MS = 5000;

const PAGE_EVENTS = ['storage', 'pagehide', 'pageshow', 'visibilitychange'];

/**
 * The progress of everyone who plays on this device. The page has a copy of the current player's, which
 * changes at once. Each change then goes to the database, and from there to other tabs.
 */
export class ProgressStore implements ChildStore {
  readonly memories: Memories = new Memories();
  readonly faults: Set<StorageFault> = new Set();
  /** By the key of their name. */
  readonly children: Map<string, Child> = new Map();
  /** The ids of the children who were erased. */
  readonly erasedChildren: Set<string> = new Set();
  /** Whether `localStorage` holds a record that cannot be read. */
  hasUnreadable = false;
  private readonly cache: Map<string, Progress> = new Map();
  private readonly unsaved: Map<string, PlayerChanges> = new Map();
  /** The players whose fact memory has been compared with the database's copy. */
  private readonly restored: Set<string> = new Set();
  private currentPlayer = '';
  private loading?: Promise<unknown>;
  private databaseId?: string | null;
  private channel?: BroadcastChannel;
  private queue: Promise<void> = Promise.resolve();
  private isStuck = false;
  private isClosing = false;
  private canFreeSpace = true;
  private persistence?: Promise<unknown>;

  /** `onChange` is called when a fault starts or ends, and when another tab changes something. */
  constructor(private readonly onChange: () => void) {
    for (const type of PAGE_EVENTS) addEventListener(type, this.onPageEvent);
  }

  /** Whether closing the page may lose work. */
  get isAtRisk(): boolean {
    return this.faults.has('not-saved');
  }

  get deviceKey(): string | null | undefined {
    // The key changes with each erasure, because another child may then take the same name.
    return this.databaseId && this.databaseId + this.erasedChildren.size;
  }

  /** Fetches the list of children, and moves any records from `localStorage` to the database. */
  open(): Promise<void> {
    for (const type of PAGE_EVENTS) addEventListener(type, this.onPageEvent);
    const { players, unreadable } = readLocalRecords();
    this.hasUnreadable = unreadable.length > 0;
    const read = this.read(this.faults.has('not-opened') ? this.currentPlayer : '');
    for (const player of players) this.enqueue(player);
    const isSaved = ({ name, changes }: PlayerChanges): boolean =>
      !this.unsaved.get(playerKey(name))?.changes.includes(changes[0]);
    void this.flush().then(() => players.filter(isSaved).forEach(({ remove }) => remove()));
    return read;
  }

  /** Stops following the page and other tabs, until it is opened again. */
  close(): void {
    for (const type of PAGE_EVENTS) removeEventListener(type, this.onPageEvent);
    this.channel?.close();
    this.channel = undefined;
  }

  /** Makes a player the current one, and loads all their progress. */
  async load(player: string): Promise<void> {
    const wasCurrent = playerKey(this.currentPlayer) === playerKey(player);
    this.currentPlayer = player;
    await (wasCurrent ? this.loading : (this.loading = this.fetch(player)));
  }

  /**
   * Reads all of a player's progress. Other players are then dropped from the cache, except the current one and any
   * with unsaved changes.
   */
  async fetch(player: string): Promise<Progress> {
    await this.read(player);
    const progress = this.progressOf(player);
    for (const owner of this.cache.keys()) {
      if (owner !== playerKey(this.currentPlayer) && !this.unsaved.has(owner)) this.cache.delete(owner);
    }
    return progress;
  }

  /** A player's cached progress. It is complete only for the current player. */
  progressOf(player: string): Progress {
    const owner = playerKey(player);
    return this.cache.get(owner) ?? { ...NO_PROGRESS, child: this.children.get(owner) ?? null };
  }

  resultsOf(player: string): Progress['results'] {
    return this.progressOf(player).results;
  }

  /** Adds to a player's progress. Their fact memory is saved with it. */
  add(name: string, change: Change): void {
    this.canFreeSpace ||= !!change.results?.some(({ handedIn }) => handedIn);
    this.enqueue({ name, changes: [change] });
    if (this.isClosing) this.saveToLocalStorage();
    void this.flush();
  }

  save(...results: GameResult[]): void {
    const { player = '', outcome } = results[0].session;
    this.add(player, { results: results.map(packResult) });
    if (outcome !== 'playing') this.persist();
  }

  erase(result: GameResult): void {
    const { player = '', id } = result.session;
    this.add(player, { removals: [removalOf(packResult(result))] });
    eraseLocalRecords(player, id);
  }

  /** Erases a child with all their progress, and remembers only their id. */
  eraseChild({ name, id }: Child): void {
    this.add(name, { erasedChild: id });
    eraseLocalRecords(name);
  }

  flush(): Promise<void> {
    return this.runQueued('not-saved', async () => {
      for (const [owner, pending] of this.unsaved) await this.write(owner, pending);
    });
  }

  reportDamage(player: string): boolean {
    return eraseDamagedRecords(player);
  }

  /** Asks the browser not to erase the site's data by itself. Firefox asks the user, so this is not for mid-game. */
  persist(): void {
    this.persistence ??= navigator.storage?.persist?.().catch(() => undefined);
  }

  private readonly onPageEvent = ({
    type,
    key,
    newValue,
    persisted,
  }: Partial<StorageEvent & PageTransitionEvent>): void => {
    const reopen = (): void => void this.open().then(this.onChange);
    if (type === 'storage') return key === null || (newValue && isRecordKey(key as string)) ? reopen() : undefined;
    this.isClosing = type === 'pagehide' || document.hidden;
    if (this.isClosing) this.saveToLocalStorage();
    else if (persisted !== false) reopen();
  };

  private apply({ name, changes }: PlayerChanges): void {
    const owner = playerKey(name);
    const progress = changes.reduce(withChange, this.progressOf(name));
    this.cache.set(owner, progress);
    for (const { erasedChild } of changes) if (erasedChild) this.erasedChildren.add(erasedChild);
    if (progress.child) this.children.set(owner, progress.child);
    else this.children.delete(owner);
  }

  /** Applies changes that this page has not seen yet. */
  private receive(added: PlayerChanges): void {
    if (added.changes.some(({ erasedChild }) => erasedChild)) this.memories.save(added.name, null);
    this.apply(added);
  }

  private enqueue(added: PlayerChanges): void {
    const owner = playerKey(added.name);
    this.receive(added);
    this.unsaved.set(owner, {
      name: added.name,
      changes: [...(this.unsaved.get(owner)?.changes ?? []), ...added.changes],
    });
  }

  private read(name: string): Promise<void> {
    return this.runQueued('not-opened', async () => {
      const owner = playerKey(name);
      const { id, children, erasedChildren, progress, memory } = await readContents(owner);
      this.checkDatabaseId(id);
      this.children.clear();
      for (const child of children) this.children.set(playerKey(child.name), child);
      for (const erased of erasedChildren) this.erasedChildren.add(erased);
      if (progress) this.cache.set(owner, progress);
      const isBeingErased = this.unsaved.get(owner)?.changes.some(({ erasedChild }) => erasedChild);
      if (memory && !isBeingErased) this.memories.restore(name, memory);
      this.restored.add(owner);
      for (const pending of this.unsaved.values()) this.apply(pending);
    });
  }

  private async write(owner: string, { name, changes }: PlayerChanges): Promise<void> {
    let id;
    try {
      id = await writeChanges(owner, changes, this.restored.has(owner) ? this.memories.copyOf(name) : undefined);
    } catch (error) {
      const isFull = (error as DOMException | null)?.name === 'QuotaExceededError';
      if (isFull && (this.canFreeSpace &&= await deleteHandedIn())) return this.write(owner, { name, changes });
      throw error;
    }
    const later = this.unsaved.get(owner)?.changes.slice(changes.length) ?? [];
    if (later.length > 0) this.unsaved.set(owner, { name, changes: later });
    else this.unsaved.delete(owner);
    this.checkDatabaseId(id);
    this.channel?.postMessage({ name, changes });
    if (this.faults.has('not-opened')) void this.read(this.currentPlayer);
  }

  /** A changed id means that the browser has cleared the database, so everything in the cache is saved again. */
  private checkDatabaseId(id?: string | null): void {
    if (this.databaseId && id !== this.databaseId) {
      this.faults.add('cleared');
      this.children.clear();
      for (const [owner, progress] of this.cache) {
        this.enqueue({ name: progress.child?.name ?? owner, changes: [asChange(progress)] });
      }
      void this.flush();
      this.onChange();
    }
    this.databaseId = id;
    // Where storage is blocked, Firefox refuses to make a channel.
    this.channel ??= Object.assign(new BroadcastChannel(PROGRESS_DATABASE), {
      onmessage: ({ data }: MessageEvent<PlayerChanges>) => {
        this.receive(data);
        this.onChange();
      },
    });
  }

  /** A closing page cannot wait for IndexedDB, so unsaved changes go to `localStorage`. */
  private saveToLocalStorage(): void {
    for (const { name, changes } of this.unsaved.values()) {
      writeLocalRecords({ ...changes.reduce(withChange, NO_PROGRESS), child: this.progressOf(name).child });
    }
  }

  /** Runs a task after those before it. It settles when the task has succeeded, failed or taken too long. */
  private runQueued(fault: StorageFault, task: () => Promise<void>): Promise<void> {
    return new Promise(resolve => {
      const settle = (hasFailed: boolean, isStuck: boolean = false): void => {
        const hadFailed = this.faults.has(fault);
        this.isStuck = isStuck;
        if (hasFailed && (fault !== 'not-saved' || this.unsaved.size > 0)) this.faults.add(fault);
        else this.faults.delete(fault);
        clearTimeout(timer);
        resolve();
        if (hadFailed !== this.faults.has(fault)) this.onChange();
      };
      const timer = setTimeout(settle, this.isStuck ? 0 : TIMEOUT_MS, true, true);
      this.queue = this.queue.then(task).then(
        () => settle(false),
        () => settle(true),
      );
    });
  }
}
