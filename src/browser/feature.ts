// Code that is downloaded only when a page needs it. In the single-file scripts it is already there.

/** The build sets this in `dist/lazy`, where a feature's file is the module as written. A user's bundler may reshape it. */
declare const HAS_FEATURE_FILES: boolean;

const LONGEST_WAIT_MS = 3000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

const all: Feature<unknown>[] = [];

/** A module that loads on demand, and can be tried again after a failure. */
export class Feature<Module> {
  /** The module, once it has loaded. */
  module?: Module;
  /** How many downloads have failed. */
  failures = 0;
  private request?: Promise<void>;
  private readonly callbacks: ((module: Module) => void)[] = [];

  /** `importModule` is a dynamic import. One whose address is not bundled should add `query` to it. */
  constructor(private readonly importModule: (query: string) => Promise<Module>) {
    all.push(this as Feature<unknown>);
  }

  /** Tries to load the module, unless a download is under way. It never rejects. */
  load(): Promise<void> {
    return (this.request ??= this.download().then(
      module => {
        this.module = module;
        for (const callback of this.callbacks.splice(0)) callback(module);
      },
      () => {
        this.failures++;
        this.request = undefined;
      },
    ));
  }

  /** Tries to load the module for something that waits for it, and gives up waiting after three seconds. */
  async loadOrTimeOut(): Promise<void> {
    await Promise.race([this.load(), new Promise(resolve => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }

  /** Loads the module, and tries again at growing intervals until `signal` aborts. Calls back after each try. */
  loadWithRetries(onTry?: () => void, signal?: AbortSignal): void {
    void this.load().then(() => {
      if (signal?.aborted) return;
      onTry?.();
      if (this.module) return;
      const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.failures - 1));
      const timer = setTimeout(() => this.loadWithRetries(onTry, signal), delay);
      signal?.addEventListener('abort', () => clearTimeout(timer));
    });
  }

  /** Calls back with the module, at once or when it has loaded. Callbacks run in the order given. */
  whenLoaded(callback: (module: Module) => void): void {
    if (this.module) callback(this.module);
    else this.callbacks.push(callback);
  }

  /**
   * Most browsers remember a failed import, and never ask for that address again: https://github.com/whatwg/html/issues/6768.
   * So a retry adds a query. The bundler chooses a feature's address, and only the import's own text tells it.
   */
  private download(): Promise<Module> {
    const query = this.failures > 0 ? `?retry=${this.failures}` : '';
    const file = HAS_FEATURE_FILES && query && /\.\/features\/[\w-]+\.js/.exec(String(this.importModule));
    return file ? import(file[0] + query) : this.importModule(query);
  }
}

/** Loads every feature. The single-file scripts call this, so that nothing in them arrives late. */
export function loadAllFeatures(): void {
  for (const feature of all) void feature.load();
}
