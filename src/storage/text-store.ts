/** Which of the browser's stores to use. Null keeps everything in the page. */
export type StorageName = 'localStorage' | 'sessionStorage' | null;

/** Texts in the browser's storage. One that cannot be stored stays in the page, and is tried again with each change. */
export class TextStore {
  private readonly waiting: Map<string, string> = new Map();

  constructor(private readonly name: StorageName) {}

  /** The keys of the texts that are only in the page. */
  get unsaved(): string[] {
    return [...this.waiting.keys()];
  }

  /** The keys that begin with a prefix. */
  keys(prefix: string): string[] {
    const stored = this.attempt(Object.keys) ?? [];
    return [...new Set([...stored, ...this.unsaved])].filter(key => key.startsWith(prefix));
  }

  /** The text under a key. */
  get(key: string): string | null {
    return this.waiting.get(key) ?? this.attempt(storage => storage.getItem(key));
  }

  /** Stores a text. */
  set(key: string, text: string): void {
    this.waiting.set(key, text);
    this.storeWaiting();
  }

  /** Erases a text. */
  remove(key: string): void {
    this.waiting.delete(key);
    this.attempt(storage => storage.removeItem(key));
    this.storeWaiting();
  }

  private storeWaiting(): void {
    for (const [key, text] of this.waiting) {
      if (this.attempt(storage => storage.setItem(key, text)) !== null) this.waiting.delete(key);
    }
  }

  // A sandboxed frame and a full store both throw, and neither may stop the game.
  private attempt<T>(use: (storage: Storage) => T): T | null {
    try {
      return this.name && use(window[this.name]);
    } catch {
      return null;
    }
  }
}
