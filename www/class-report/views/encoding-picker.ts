import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import { ENCODINGS } from '../../shared/encodings';

/** The words in an encoding's name, before its technical name in brackets. */
const ALPHABETS: Readonly<Record<string, string>> = {
  'Western European': msg('Western European', { desc: 'A kind of character encoding.' }),
  'Central European': msg('Central European', { desc: 'A kind of character encoding.' }),
  Cyrillic: msg('Cyrillic'),
  Arabic: msg('Arabic'),
  Baltic: msg('Baltic', { desc: 'A kind of character encoding.' }),
  'Chinese, simplified': msg('Chinese, simplified'),
  'Chinese, traditional': msg('Chinese, traditional'),
  Greek: msg('Greek'),
  Hebrew: msg('Hebrew'),
  Japanese: msg('Japanese'),
  Korean: msg('Korean'),
  Thai: msg('Thai'),
  Turkish: msg('Turkish'),
  Vietnamese: msg('Vietnamese'),
};

const translated = (name: string): string => name.replace(/^.*(?= \()/, words => ALPHABETS[words] ?? words);

/** Says that a file is not Unicode, and offers other encodings than the one that was used. */
export function encodingPicker(encoding: string, onPick: (encoding: string) => void): TemplateResult {
  const pick = ({ target }: Event): void => onPick((target as HTMLSelectElement).value);
  const options = ENCODINGS.map(
    ({ label, name }) => html`<option value=${label} .selected=${label === encoding}>${translated(name)}</option>`,
  );
  return html`
    <div class="encoding">
      <p>${msg('This file is not Unicode, so its letters may be read wrongly. If the names look wrong, pick another encoding.')}</p>
      <label>${msg('Encoding', { desc: 'A text file’s character encoding.' })} <select @change=${pick}>${options}</select></label>
    </div>
  `;
}
