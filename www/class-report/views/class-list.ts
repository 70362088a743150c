import { keyed } from 'lit/directives/keyed.js';
import { html, type TemplateResult } from 'lit/html.js';
import { classListOf } from '../../../src/storage/class/class-list';
import { button } from '../../shared/button';
import { changing } from '../../shared/page';
import { classListText, setClassList } from '../page/class-list';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { valueOf } from './pieces';

/** The folded part of the class panel in which the class list is entered. */
export function classList(state: ClassState, page: ClassPage): TemplateResult {
  const { book } = state;
  const text = classListText(state);
  // Another tab's change must not write over what is being typed.
  const edit = (): void => page.update({ listBeforeEdit: valueOf('class-list') === text ? null : text });
  const { length } = classListOf(book);
  const take = (): void => setClassList(page, valueOf('class-list'));
  return html`
    <details id="list">
      <summary>${changing(`Class list (${length > 0 ? length : 'optional'})`)}</summary>
      <label for="class-list" class="note">Class list, one name to a line. It shows who has not handed in.</label>
      ${keyed(book.id, html`<textarea id="class-list" rows="6" spellcheck="false" .value=${text} @input=${edit} @change=${take}></textarea>`)}
      ${button('Use this list', take)}
    </details>
  `;
}
