// The part of Playwright's `Page` that `test/support/screens.ts` uses, so that one list serves the tests and the gallery.
import { Locator, pause } from './locator';

const BUILT = import.meta.glob<string>(['../../dist/*.js', '../../dist/locales/*.js', '!**/scorm.js'], {
  query: '?raw',
  import: 'default',
});

/** Each script has one address, so that the browser compiles it once for all frames. */
const addresses: Record<string, Promise<string>> = {};

const addressOf = (path: string): Promise<string> =>
  (addresses[path] ??= BUILT[`../..${path}`]().then(text =>
    URL.createObjectURL(new Blob([text], { type: 'text/javascript;charset=utf-8' })),
  ));

/** Plays in a frame. Once `signal` aborts, every wait rejects. */
export class FramePage {
  private readonly root = new Locator(this, '', () => [this.view.document.documentElement]);

  locator = this.root.locator;
  getByLabel = this.root.getByLabel;
  getByRole = this.root.getByRole;
  getByText = this.root.getByText;

  constructor(
    readonly view: typeof window,
    readonly signal: AbortSignal,
  ) {}

  /** Runs a function's source in the frame, so that it sees the frame's globals. Its last argument is a copy of `value`. */
  run(code: unknown, value: unknown, ...first: unknown[]): Promise<unknown> {
    return this.unlessAborted(() => this.view.eval(`(${code})`)(...first, this.view.structuredClone(value)));
  }

  async evaluate(code: unknown, value?: unknown): Promise<unknown> {
    const result = await this.run(code, value);
    await pause();
    return result;
  }

  /** Loads a file of `dist/`, by its path from the project's folder. */
  async addScriptTag({ url }: { url: string }): Promise<void> {
    const src = await addressOf(url);
    await this.unlessAborted(
      () =>
        new Promise((onload, onerror) => {
          const { document } = this.view;
          document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
        }),
    );
  }

  /** A removed frame's promises never settle. */
  private unlessAborted(work: () => unknown): Promise<unknown> {
    this.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      this.signal.addEventListener('abort', reject);
      Promise.resolve(work()).then(resolve, reject);
    });
  }
}
