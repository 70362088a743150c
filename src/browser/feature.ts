// Code that is downloaded only when a page needs it. In the single-file scripts it is already there.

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
  private failedUrl?: string;
  private readonly callbacks: ((module: Module) => void)[] = [];

  constructor(private readonly importModule: () => Promise<Module>) {
    all.push(this as Feature<unknown>);
  }

  /** Tries to load the module, unless a download is under way. It never rejects. */
  load(): Promise<void> {
    return (this.request ??= this.download().then(
      module => {
        this.module = module;
        for (const callback of this.callbacks.splice(0)) callback(module);
      },
      (error: Error) => {
        this.failures++;
        this.request = undefined;
        this.failedUrl ??= /imported module: (http\S+)/.exec(error.message)?.[1];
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
   * Chromium remembers a failed import, and never asks for that address again (https://github.com/whatwg/html/issues/6768).
   * Its error names the address, so a retry can add a query to it.
   */
  private download(): Promise<Module> {
    if (!this.failedUrl) return this.importModule();
    const url = new URL(this.failedUrl);
    url.searchParams.set('retry', String(this.failures));
    return import(/* @vite-ignore */ /* webpackIgnore: true */ url.href);
  }
}

/** Loads every feature. The single-file scripts call this, so that nothing in them arrives late. */
export function loadAllFeatures(): void {
  for (const feature of all) void feature.load();
}
