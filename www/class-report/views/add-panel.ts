import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import { plural } from '../../../src/locales/teacher/language';
import { button } from '../../shared/button';
import { addFiles, addText } from '../page/adding';
import { startScan } from '../page/scanning';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { takeChosenFiles } from '../reading/input-files';
import { MAX_FILES, MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES } from '../reading/limits';

const LIMITS = plural(
  msg(
    'Up to {count, plural, one {# file} other {# files}} of {size, number} MB. A zip may unpack to {unpacked, number} MB.',
  ),
  { count: MAX_FILES, size: MAX_MEGABYTES, unpacked: MAX_UNPACKED_MEGABYTES },
);

const press = (id: string) => (): void => document.getElementById(id)?.click();

/** The three ways to add results: the camera, pasted text and files. */
export function addPanel({ dragging, progress }: ClassState, page: ClassPage): TemplateResult {
  const takeFiles = (event: Event): void => void addFiles(page, takeChosenFiles(event));
  const takeText = async (): Promise<void> => {
    const box = document.getElementById('paste') as HTMLTextAreaElement;
    const text = box.value;
    if (!text.trim()) return box.focus();
    // The box is emptied at once, so a second press adds nothing. Text with a fault comes back, to be looked at.
    box.value = '';
    if (!(await addText(page, text))) box.value ||= text;
  };
  return html`
    <section id="add" class="screen-only" aria-label=${msg('Add results')}>
      <div class="panel">
        <p>${msg(html`<strong>Pupils press “Hand in”</strong> and hold up their screens.`)}</p>
        ${button(msg('Scan codes'), () => startScan(page), 'main')}
      </div>
      <div class="panel">
        <label for="paste"><strong>${msg('Paste results')}</strong></label>
        <textarea id="paste" rows="2" spellcheck="false" placeholder=${msg('Comments, an email or a screenshot')}></textarea>
        ${button(msg('Add'), takeText)}
      </div>
      <div id="drop" class="panel ${dragging ? 'over' : ''}">
        <p>${msg(html`<strong>Drop files here:</strong> results, pictures of codes, a zip, a Moodle report or a class file.`)}</p>
        <div class="buttons">${button(msg('Choose files'), press('files'))} ${button(msg('Choose a folder'), press('folder'))}</div>
        <input id="files" type="file" multiple hidden @change=${takeFiles} />
        <input id="folder" type="file" webkitdirectory hidden @change=${takeFiles} />
        <small>${LIMITS}</small>
      </div>
      <progress id="progress" aria-label=${msg('Files read')} ?hidden=${progress === null} value=${progress ?? 0}></progress>
    </section>
  `;
}
