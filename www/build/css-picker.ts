import { byId, fill } from '../shared/dom';
import { readDesignerCss } from './designer-css';
import { report } from './report';

/** Lets the teacher pick or remove a designer's CSS file. A bad file leaves the one before in use. */
export function offerCss(onCss: (css: string) => void): void {
  const picker = byId<HTMLInputElement>('css-file');
  const [choose, remove, status] = ['css-choose', 'css-remove', 'css-status'].map(id => byId(id));
  let inUse = '';

  function use(name: string, css: string): void {
    inUse = name;
    remove.hidden = !name;
    onCss(css);
  }

  async function take(file: File): Promise<string> {
    const { css, needsOtherFiles } = await readDesignerCss(file).catch((error: Error) => {
      throw inUse ? new Error(`${error.message} “${inUse}” is still in use.`) : error;
    });
    use(file.name, css);
    const warning = needsOtherFiles ? ' It names other files, which the downloads will not hold.' : '';
    return `“${file.name}” is in the preview and the downloads.${warning}`;
  }

  choose.addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Emptied, the picker tells of the same file again after the designer has changed it.
    picker.value = '';
    if (file) void report(status, () => take(file));
  });
  remove.addEventListener('click', () => {
    use('', '');
    fill(status);
    choose.focus();
  });
}
