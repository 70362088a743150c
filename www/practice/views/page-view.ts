import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../shared/button';
import { badLinkCard, nameCard } from '../../shared/cards';
import { liveText } from '../../shared/page';
import { describeFaults } from '../../shared/storage-faults';
import type { PracticePage } from '../page/practice-page';
import type { ChildData, PracticeState } from '../page/state';
import { fullMap } from './fact-map';
import { doneScreen, homeScreen } from './home';
import { knownNameCard, namesScreen } from './names';
import { bar, nameWithBadge, topBar } from './common';

function notices({ i18n, missingFiles, faults, children }: PracticeState, page: PracticePage): TemplateResult {
  const { text } = i18n;
  const missing = missingFiles.length > 0 ? text('playNotLoaded', { file: [...missingFiles].sort().join(', ') }) : '';
  return html`
    <div class="notices" role="alert">
      ${missing ? html`<p>${liveText(missing)}</p>` : nothing}
      ${faults.length > 0 ? html`<p>${liveText(describeFaults(i18n, faults))}</p>` : nothing}
      ${faults.length > 0 && children.length > 0 ? button(text('dailySave'), () => page.saveProgress(), 'quiet') : nothing}
    </div>
  `;
}

function waitingCard({ i18n }: PracticeState): TemplateResult {
  return html`<div class="card"><progress aria-label=${i18n.text('dailyTitle')}></progress></div>`;
}

function childScreen(state: PracticeState, current: ChildData, page: PracticePage): unknown {
  const { i18n, screen } = state;
  const name = nameWithBadge(current.child);
  const waiting = waitingCard(state);
  switch (screen.name) {
    case 'game': {
      const done = bar(screen.run?.done ?? 0, i18n.text('dailyToday'));
      return html`${topBar(page, name, done)}${screen.run?.element ?? waiting}`;
    }
    case 'done':
      return doneScreen(state, current, screen.result, page);
    case 'map':
      return html`<div class="screen">${topBar(page, liveText(i18n.text('memoryElsewhere')))}${keyed(current, fullMap(i18n, current.memory))}</div>`;
    case 'hand-in':
      return html`${topBar(page, liveText(i18n.text('playHandIn')))}${screen.element ?? waiting}`;
    default:
      return homeScreen(state, current, page);
  }
}

function content(state: PracticeState, page: PracticePage): unknown {
  const { i18n, screen, current, link } = state;
  const withTop = (card: unknown): TemplateResult => html`${topBar(page, liveText(i18n.text('dailyTitle')))}${card}`;
  switch (screen.name) {
    case 'loading':
      return nothing;
    case 'bad-link':
      return badLinkCard(
        i18n,
        link.errors,
        button(i18n.text('next'), () => page.back()),
      );
    case 'add-name':
      return withTop(
        keyed(
          screen,
          nameCard(i18n, screen, typed => page.giveName(typed)),
        ),
      );
    case 'known-name':
      return withTop(knownNameCard(state, page, screen.asked));
    case 'same-child':
    case 'bring-back':
    case 'erase':
    case 'grown-ups':
      return state.grownUps?.view() ?? withTop(waitingCard(state));
    default:
      return current ? childScreen(state, current, page) : namesScreen(state, page);
  }
}

/** The whole page: anything that has gone wrong, above the screen. */
export function pageView(state: PracticeState, page: PracticePage): unknown[] {
  return [notices(state, page), content(state, page)];
}
