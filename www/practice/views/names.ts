// The screens for picking and adding a name.
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Child } from '../../../src/storage/progress/child';
import { button } from '../../shared/button';
import { nameCard, questionCard } from '../../shared/cards';
import { liveText } from '../../shared/page';
import type { PracticePage } from '../page/practice-page';
import type { PracticeState } from '../page/state';
import { isolated } from '../page/translator';
import { icon, languagePicker, messageLine, nameWithBadge, openButton } from './common';

function tiles({ i18n, children }: PracticeState, page: PracticePage): TemplateResult {
  const order = new Intl.Collator(i18n.lang, { numeric: true });
  const tile = (child: Child): TemplateResult =>
    html`<li><button type="button" @click=${() => page.choose(child.name)}>${nameWithBadge(child)}</button></li>`;
  return html`
    <h1 tabindex="-1" data-focus>${liveText(i18n.text('dailyWho'))}</h1>
    <ul class="names ${children.length > 5 ? 'many' : ''}">
      ${repeat(
        [...children].sort((a, b) => order.compare(a.name, b.name)),
        ({ name }) => name,
        tile,
      )}
      <li>
        <button type="button" class="add" @click=${() => page.askName()}>
          <span class="badge">${icon('plus')}</span><span>${liveText(i18n.text('dailyAddName'))}</span>
        </button>
      </li>
    </ul>
  `;
}

/** A device with no child yet may be a new copy on the home screen, so it offers to open a file. */
function firstVisit({ i18n }: PracticeState, page: PracticePage): TemplateResult {
  return html`
    <h1 tabindex="-1" data-focus>${liveText(i18n.text('dailyTitle'))}</h1>
    ${nameCard(i18n, { suggestion: '' }, typed => page.giveName(typed))}
    <div class="before"><p>${liveText(i18n.text('dailyBefore'))}</p>${openButton(page)}</div>
  `;
}

/** A tile for each child, or the question for the first child's name. */
export function namesScreen(state: PracticeState, page: PracticePage): TemplateResult {
  const { i18n, children, grownUps, hasUnreadable } = state;
  return html`
    <div class="screen welcome">
      ${grownUps?.undoLines()}
      ${hasUnreadable ? html`<p class="wrong">${liveText(i18n.text('dailyUnreadable'))}</p>` : nothing}
      ${children.length > 0 ? tiles(state, page) : firstVisit(state, page)} ${messageLine(state)}
      <footer>${languagePicker(page)} ${button(i18n.text('dailyGrownUps'), () => page.show({ name: 'grown-ups' }))}</footer>
    </div>
  `;
}

/** The card that asks whether the work under a typed name is this child's. Neither answer stands out, so that the child reads it. */
export function knownNameCard({ i18n: { text } }: PracticeState, page: PracticePage, asked: string): TemplateResult {
  return questionCard(text('playIsYours', { name: isolated(asked) }), [
    button(text('yes'), () => page.add(asked)),
    button(text('no'), () => page.askName(`${asked} `, 'taken')),
  ]);
}
