import { msg, str } from '@lit/localize';
import { copyField } from '../../src/browser/copy-text';
import { leftToRight } from '../../src/locales/teacher/phrases';
import type { Page } from '../shared/page';
import { download, type Format } from './downloads';
import type { DownloadSpec } from './pages';
import type { BuilderState, Status } from './state';

/** For this long after a download, another press of its button is ignored. */
const REPEAT_MS = 3000;

/** Copies and downloads, and says how each went beside its buttons. */
export class Sharing {
  /** The downloads of the current activity that are running or have just been saved. */
  private recent: Set<Format> = new Set();

  /** `onShare` is called when the activity is copied or downloaded. */
  constructor(
    private readonly page: Page<BuilderState>,
    private readonly onShare: () => void,
  ) {}

  /** Call it when the activity changes, so that the next press downloads again. */
  reset(): void {
    this.recent = new Set();
  }

  /** Copies the text of the field with an id, and says so in the group of that name. */
  async copy(id: string): Promise<void> {
    this.onShare();
    const isCopied = await copyField(document.getElementById(id) as HTMLTextAreaElement);
    this.showStatus(id, { text: isCopied ? msg('Copied.') : msg('The text is selected. Copy it with Ctrl+C or ⌘C.') });
  }

  /** Saves a download once, however often its button is pressed, and says so in a group of buttons. */
  async download(group: string, format: Format, spec: DownloadSpec): Promise<void> {
    const { recent } = this;
    if (recent.has(format)) return;
    recent.add(format);
    this.onShare();
    this.showStatus(group, { text: msg('Making the file…'), busy: true });
    try {
      const name = leftToRight(await download(format, spec));
      this.showStatus(group, { text: msg(str`Saved as ${name}.`) });
      setTimeout(() => recent.delete(format), REPEAT_MS);
    } catch (error) {
      recent.delete(format);
      this.showStatus(group, { text: (error as Error).message, failed: true });
    }
  }

  private showStatus(group: string, status: Status): void {
    this.page.update({ shareStatus: { ...this.page.state.shareStatus, [group]: status } });
  }
}
