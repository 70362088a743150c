import { LOCALE_EVENT } from '../../src/locales/loaded-languages';
import { activityOf } from '../shared/activity';
import { showPage, type Page } from '../shared/page';
import { writeQuery } from '../shared/query';
import { readDesignerCss } from './designer-css';
import { download, type Format } from './downloads';
import { tidyParams, withValue, type Draft } from './draft';
import type { DownloadSpec } from './pages';
import { firstState, previewOf, usesMoreChoices, type BuilderState, type Status } from './state';
import { loadLanguage } from './title';

/** The preview waits for a pause in typing, since each change loads it afresh. */
const PREVIEW_DELAY_MS = 200;

async function statusOf(work: Promise<string>): Promise<Status> {
  return work.then(
    text => ({ text }),
    (error: Error) => ({ text: error.message, failed: true }),
  );
}

async function copyText(field: HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied.';
  } catch {
    // Pages served over plain HTTP have no clipboard object.
    return document.execCommand('copy') ? 'Copied.' : 'The text is selected. Copy it with Ctrl+C or ⌘C.';
  }
}

/** The builder's state, and all that a teacher can do to it. */
export class Builder {
  private readonly page: Page<BuilderState>;
  private previewTimer?: ReturnType<typeof setTimeout>;

  constructor(container: HTMLElement, template: (state: BuilderState, builder: Builder) => unknown) {
    this.page = showPage(container, firstState(location.search), ({ state }) => template(state, this));
    // Titles in the snippets and the preview change when their language's file arrives.
    addEventListener(LOCALE_EVENT, () => this.change({}));
    // Back from "Share it" returns to an address that was written before the latest changes.
    addEventListener('popstate', () => this.writeAddress());
    this.loadLanguage();
  }

  /** Changes one value of the draft. */
  setValue(name: string, text: string): void {
    this.change({ draft: withValue(this.page.state.draft, name, text), shareStatus: {} });
    this.writeAddress();
  }

  /** Replaces the whole draft, as another game or a quick start does. */
  setDraft(draft: Draft): void {
    this.change({ draft, moreOpen: this.page.state.moreOpen || usesMoreChoices(draft), shareStatus: {} });
    this.writeAddress();
  }

  /** Notes that "More choices" was opened or closed. */
  setMoreOpen(moreOpen: boolean): void {
    this.page.update({ moreOpen });
  }

  /** Takes a designer's CSS file into use. After a bad file, the one before stays in use. */
  async useCss(file: File): Promise<void> {
    try {
      const { css, needsOtherFiles } = await readDesignerCss(file);
      const warning = needsOtherFiles ? ' It names other files, which the downloads will not hold.' : '';
      const text = `“${file.name}” is in the preview and the downloads.${warning}`;
      this.change({ designerFile: { name: file.name, css }, cssStatus: { text }, shareStatus: {} });
    } catch (error) {
      const inUse = this.page.state.designerFile;
      const text = (error as Error).message + (inUse ? ` “${inUse.name}” is still in use.` : '');
      this.page.update({ cssStatus: { text, failed: true } });
    }
  }

  /** Stops using the designer's CSS file. */
  removeCss(): void {
    this.change({ designerFile: null, cssStatus: null, shareStatus: {} });
  }

  /** Copies the text of the field with an id, and says so in the group of that name. */
  copy(id: string): Promise<void> {
    return this.share(id, copyText(document.getElementById(id) as HTMLTextAreaElement));
  }

  /** Saves a download, and says so in a group of buttons. */
  download(group: string, format: Format, spec: DownloadSpec): Promise<void> {
    const saving = download(format, spec).then(name => `Saved as ${name}.`);
    return this.share(group, saving);
  }

  private async share(group: string, work: Promise<string>): Promise<void> {
    const status = await statusOf(work);
    this.page.update({ shareStatus: { ...this.page.state.shareStatus, [group]: status } });
  }

  /** Makes a change that the preview must follow. */
  private change(change: Partial<BuilderState>): void {
    const { page } = this;
    const langBefore = page.state.draft.params.lang;
    page.update(change);
    if (page.state.draft.params.lang !== langBefore) this.loadLanguage();
    clearTimeout(this.previewTimer);
    this.previewTimer = setTimeout(() => page.update({ preview: previewOf(page.state) }), PREVIEW_DELAY_MS);
  }

  private loadLanguage(): void {
    const { game, params } = this.page.state.draft;
    void loadLanguage(activityOf(game, params));
  }

  private writeAddress(): void {
    const { draft } = this.page.state;
    try {
      history.replaceState(null, '', `?${writeQuery({ game: draft.game, ...tidyParams(draft) })}${location.hash}`);
    } catch {
      // Safari refuses after many changes in a row. The next change that it accepts writes the whole draft.
    }
  }
}
