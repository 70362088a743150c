/** Which of the browser's stores to use. Null keeps everything in the page. */
export type StorageName = 'localStorage' | 'sessionStorage' | null;

/** Texts in the browser's storage. One that cannot be stored stays in the page, and is tried again. */
export class TextStore {
  /** Each text that is not stored, and the stored one that it should have replaced. */
  private readonly waiting: Map<string, { text: string; over: string | null }> = new Map();

  constructor(private readonly name: StorageName) {}

  /** The keys of the texts that are only in the page. */
  get unsaved(): string[] {
    return [...this.waiting.keys()];
  }

  /** Whether there is room to store a short game, or some number of characters. */
  hasRoom(characters: number = 1000): boolean {
    return (
      this.attempt(storage => [
        storage.setItem('math-game-room', '0'.repeat(characters)),
        storage.removeItem('math-game-room'),
      ]) !== null
    );
  }

  /** The keys that begin with a prefix. */
  keys(prefix: string): string[] {
    const stored = this.attempt(Object.keys) ?? [];
    return [...new Set([...stored, ...this.waiting.keys()])].filter(key => key.startsWith(prefix));
  }

  /** The newest text under a key, which may be another tab's. */
  get(key: string): string | null {
    const stored = this.stored(key);
    const waiting = this.waiting.get(key);
    return waiting?.over === stored ? waiting.text : stored;
  }

  /** Stores a text. When that fails, `markStale` may rewrite the older text, to no greater length. */
  set(key: string, text: string, markStale?: (older: string) => string): void {
    if (this.store(key, text)) return this.retry();
    const older = this.stored(key);
    if (older && markStale) this.store(key, markStale(older));
    this.waiting.set(key, { text, over: this.stored(key) });
  }

  /** Erases a text. */
  remove(key: string): void {
    this.waiting.delete(key);
    this.attempt(storage => storage.removeItem(key));
    this.retry();
  }

  private retry(): void {
    for (const [key, { text, over }] of this.waiting) {
      if (over === this.stored(key)) this.store(key, text);
      else this.waiting.delete(key);
    }
  }

  private stored(key: string): string | null {
    return this.attempt(storage => storage.getItem(key));
  }

  private store(key: string, text: string): boolean {
    const stored = this.attempt(storage => storage.setItem(key, text)) !== null;
    if (stored) this.waiting.delete(key);
    return stored;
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
