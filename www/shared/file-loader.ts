import { retryDelay } from '../../src/browser/retry-delay';
import { loadFile } from './load-file';

/** Loads files, and keeps trying those that fail. */
export class FileLoader {
  private readonly missing: Set<string> = new Set();

  /** `onChange` is called with the missing files whenever that list changes. */
  constructor(private readonly onChange: (missing: string[]) => void) {}

  /** Loads a file that the page can do without. It settles after the first try, and any retries go on in the background. */
  async optional(file: string): Promise<void> {
    if (!(await this.attempt(file))) void this.retry(file);
  }

  /** Loads a file that the page needs. It settles only when `isUsable` says that the file has done its job. */
  async required(file: string, isUsable: () => boolean): Promise<void> {
    if (!isUsable() && !(await this.attempt(file, isUsable))) await this.retry(file, isUsable);
  }

  private async attempt(file: string, isUsable: () => boolean = () => true): Promise<boolean> {
    const loaded = (await loadFile(file)) && isUsable();
    const before = this.missing.size;
    if (loaded) this.missing.delete(file);
    else this.missing.add(file);
    if (this.missing.size !== before) this.onChange([...this.missing]);
    return loaded;
  }

  private async retry(file: string, isUsable?: () => boolean): Promise<void> {
    for (let failures = 1; ; failures++) {
      await new Promise(resolve => setTimeout(resolve, retryDelay(failures)));
      if (await this.attempt(file, isUsable)) return;
    }
  }
}
