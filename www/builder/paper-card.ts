import { html, nothing, type TemplateResult } from 'lit/html.js';
import { MAX_VERSIONS } from '../../src/engine/games/worksheet-settings';
import { PAPER_GAMES } from '../../src/locales/teacher';
import { gameTitle } from '../../src/locales/teacher/phrases';
import { button } from '../shared/button';
import { linkTo } from '../shared/links';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { withGame } from './draft';
import { isOn } from './flags';
import { specOf, type BuilderState } from './state';
import { isSameForAll } from './summary';

const NOT_ADAPTIVE = {
  text: 'Paper cannot bring back the facts that a pupil finds hard.',
  fixes: { 'Ask the same of everyone': { adaptive: '' } },
};

function offer(state: BuilderState, builder: Builder): TemplateResult {
  const activity = specOf(state)?.activity;
  const isAdaptive = activity !== undefined && isOn(activity.attributes, 'adaptive');
  const link = activity && !isAdaptive ? linkTo(activity, location.href, 'sheet.html') : null;
  const hint =
    activity && isSameForAll(activity)
      ? 'It has the same questions as the link.'
      : 'It picks its own questions. To match the link, set “Same questions for everyone” under “More choices”.';
  return html`
    ${clashNotes(isAdaptive ? [NOT_ADAPTIVE] : [], builder, '#worksheet')}
    <div class="actions" ?hidden=${!link}>
      <a id="worksheet" class="main" target="_blank" href=${link ?? nothing} @click=${() => builder.markShared()}>Print a worksheet</a>
    </div>
    <p class="hint">${liveText(link && hint)}</p>
  `;
}

function otherGame({ draft }: BuilderState, builder: Builder): TemplateResult {
  const [game] = PAPER_GAMES;
  const change = (): void => {
    builder.setDraft(withGame(draft, game));
    document.getElementById('worksheet')?.focus();
  };
  return html`<div class="actions">${button(`Switch to ${gameTitle(game)} for a worksheet`, change)}</div>`;
}

/** The card that leads to `sheet.html`. */
export function paperCard(state: BuilderState, builder: Builder): TemplateResult {
  return html`
    <section class="card">
      <h3>Put it on paper</h3>
      <p>A worksheet with an answer key and a QR code, in up to ${MAX_VERSIONS} versions.</p>
      ${(PAPER_GAMES.includes(state.draft.game) ? offer : otherGame)(state, builder)}
    </section>
  `;
}
