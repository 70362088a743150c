import { msg, str } from '@lit/localize';
import { loadLook, saveLook, type DesignerCss } from '../../src/storage/builder/look-store';
import { sentences } from '../../src/locales/teacher/phrases';
import type { Page } from '../shared/page';
import { readDesignerCss } from './designer-css';
import type { BuilderState } from './state';

function cssInUse({ name, needsOtherFiles }: DesignerCss): string {
  return sentences(
    msg(str`“${name}” is in the preview and the downloads.`),
    needsOtherFiles && msg('It names other files, which the downloads will not hold.'),
  );
}

/** Chooses, saves and removes the designer's CSS file. */
export class SchoolLook {
  /** `change` makes a change that the preview and the downloads must follow. */
  constructor(
    private readonly page: Page<BuilderState>,
    private readonly change: (change: Partial<BuilderState>) => void,
  ) {}

  /** Applies the file from the last visit, unless the teacher has chosen another meanwhile. */
  async loadSaved(): Promise<void> {
    const designerFile = await loadLook();
    if (!designerFile || this.page.state.designerFile) return;
    this.change({
      designerFile,
      cssStatus: { text: cssInUse(designerFile) },
      unfolded: [...this.page.state.unfolded, 'more'],
    });
  }

  /** Applies a file. After a bad file, the one before stays in use. */
  async use(file: File): Promise<void> {
    try {
      const { designerFile, isUnicode } = await readDesignerCss(file);
      const guess =
        !isUnicode && msg('It is not Unicode: if a letter looks wrong, save it as UTF-8 and choose it again.');
      const warning = !(await saveLook(designerFile)) && msg('This browser cannot keep it for next time.');
      this.change({ designerFile, cssStatus: { text: sentences(cssInUse(designerFile), guess, warning) } });
    } catch (error) {
      const inUse = this.page.state.designerFile;
      const text = sentences((error as Error).message, inUse && msg(str`“${inUse.name}” is still in use.`));
      this.page.update({ cssStatus: { text, failed: true } });
    }
  }

  /** Stops using the file, and erases it from the device. */
  remove(): void {
    this.change({ designerFile: null, cssStatus: null });
    void saveLook(null);
  }
}
