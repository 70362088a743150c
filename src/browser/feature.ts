// Code that is downloaded only when a page needs it. In the single-file scripts it is already there.
import { retryDelay } from './retry-delay';

/**
 * True in `dist/lazy`, where each feature is one file with its exports unchanged, as a test checks. A user's bundler
 * does not promise that.
 */
declare const HAS_FEATURE_FILES: boolean;

const LOAD_TIMEOUT_MS = 3000;

const allFeatures: Feature<unknown>[] = [];

/** A module that loads on demand, and can be tried again after a failure. */
export class Feature<Module> {
  /** The module, once it has loaded. */
  module?: Module;
  /** How many downloads have failed. */
  failures = 0;
  private request?: Promise<void>;
  private readonly callbacks: ((module: Module) => void)[] = [];

  /** `importModule` is a dynamic import. If the bundler does not rewrite its URL, it should append `query`. */
  constructor(private readonly importModule: (query: string) => Promise<Module>) {
    allFeatures.push(this as Feature<unknown>);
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

  /** Like `load`, but settles after three seconds at the latest. */
  async loadOrTimeOut(): Promise<void> {
    await Promise.race([this.load(), new Promise(resolve => setTimeout(resolve, LOAD_TIMEOUT_MS))]);
  }

  /** Loads the module, and tries again at growing intervals until `signal` aborts. Calls back after each try. */
  loadWithRetries(onTry?: () => void, signal?: AbortSignal): void {
    void this.load().then(() => {
      if (signal?.aborted) return;
      onTry?.();
      if (this.module) return;
      const timer = setTimeout(() => this.loadWithRetries(onTry, signal), retryDelay(this.failures));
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
   * So a retry adds a query. The bundler chooses a feature's URL, so it is read from the source text of the import.
   */
  private download(): Promise<Module> {
    const query = this.failures > 0 ? `?retry=${this.failures}` : '';
    const file = HAS_FEATURE_FILES && query && /[`'"]\.\/(?:features\/)?([\w-]+\.js)/.exec(String(this.importModule));
    return file ? import(`./features/${file[1]}${query}`) : this.importModule(query);
  }
}

/** Loads every feature. The single-file scripts call this, so that nothing in them arrives late. */
export function loadAllFeatures(): void {
  for (const feature of allFeatures) void feature.load();
}
