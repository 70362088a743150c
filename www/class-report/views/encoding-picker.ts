import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import { ENCODINGS } from '../../shared/encodings';

/** Says that a file is not Unicode, and offers other encodings than the one that was used. */
export function encodingPicker(encoding: string, onPick: (encoding: string) => void): TemplateResult {
  const pick = ({ target }: Event): void => onPick((target as HTMLSelectElement).value);
  const options = ENCODINGS.map(
    ({ label, name }) => html`<option value=${label} .selected=${label === encoding}>${name}</option>`,
  );
  return html`
    <div class="encoding">
      <p>${msg('This file is not Unicode, so its letters may be read wrongly. If the names look wrong, pick another encoding.')}</p>
      <label>${msg('Encoding', { desc: 'A text file’s character encoding.' })} <select @change=${pick}>${options}</select></label>
    </div>
  `;
}
