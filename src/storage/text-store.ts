/** Which of the browser's stores to use. Null holds everything in memory. */
export type StorageName = 'localStorage' | 'sessionStorage' | null;

/** Strings in Web Storage. One that cannot be saved stays in memory, and is retried on each change. */
export class TextStore {
  private readonly pending: Map<string, string> = new Map();

  constructor(private readonly name: StorageName) {}

  /** The keys of the values that are only in memory. */
  get unsaved(): string[] {
    return [...this.pending.keys()];
  }

  /** The keys that begin with a prefix. */
  keys(prefix: string): string[] {
    const stored = this.tryStorage(Object.keys) ?? [];
    return [...new Set([...stored, ...this.unsaved])].filter(key => key.startsWith(prefix));
  }

  /** The text under a key. */
  get(key: string): string | null {
    return this.pending.get(key) ?? this.tryStorage(storage => storage.getItem(key));
  }

  /** Stores a text. */
  set(key: string, text: string): void {
    this.pending.set(key, text);
    this.savePending();
  }

  /** Erases a text. */
  remove(key: string): void {
    this.pending.delete(key);
    this.tryStorage(storage => storage.removeItem(key));
    this.savePending();
  }

  private savePending(): void {
    for (const [key, text] of this.pending) {
      if (this.tryStorage(storage => storage.setItem(key, text)) !== null) this.pending.delete(key);
    }
  }

  // A sandboxed frame and a full store both throw, and neither may stop the game.
  private tryStorage<T>(use: (storage: Storage) => T): T | null {
    try {
      return this.name && use(window[this.name]);
    } catch {
      return null;
    }
  }
}
