import { html, nothing, type TemplateResult } from 'lit/html.js';
import { definitionOf } from '../../src/engine/games/lookup';
import { resultsFileName } from '../../src/engine/reports/file-name';
import { changing } from '../shared/page';
import { badLinkCard, nameCard, samePlayerCard, unsavedWarning } from './cards';
import type { PlayerGame } from './player-game';
import type { Progress } from './progress-store';
import type { PlayerActions, PlayerState } from './state';

/** The page's title: the teacher's, or else the game's. */
export function pageTitle({ activity, words }: PlayerState): string {
  return activity.title ?? words.text(definitionOf(activity.game).title);
}

function isPlaying({ progress }: PlayerGame): boolean {
  return Boolean(progress?.drill) || progress?.session.outcome === 'playing';
}

/** The result that can be handed in now, or null. */
function resultOnShow({ activity, screen }: PlayerState): Progress | null {
  return activity.askName && screen.name === 'game' && !isPlaying(screen.game) ? screen.game.progress : null;
}

function statusText({ words: { text, dir }, screen }: PlayerState, result: Progress | null): string {
  if (screen.name === 'game' && screen.notResumed && !screen.game.progress) return text('playNotResumed');
  if (!result) return '';
  if (!result.handedIn) return text('playHandInHint');
  const file = resultsFileName([result.session]);
  return text('playSaved', { file: dir === 'rtl' ? `\u2066${file}\u2069` : file });
}

function header(state: PlayerState, actions: PlayerActions): TemplateResult {
  const { activity, words, screen } = state;
  const game = screen.name === 'game' ? screen.game : null;
  const result = resultOnShow(state);
  const unsaved = result !== null && !result.handedIn;
  const notYou = words.text('playNotYou', { name: game?.player ?? '' });
  const handIn = words.text('playHandIn');
  return html`
    <header class=${unsaved ? 'unsaved' : nothing}>
      <div class="heading">
        <h1 dir="auto" class=${activity.title ? nothing : 'unseen'}>${pageTitle(state)}</h1>
        <button type="button" class="quiet" ?hidden=${!game?.player || isPlaying(game)} @click=${() => actions.askName()}>${changing(notYou)}</button>
      </div>
      <div class="hand-in">
        <p role="status">${changing(statusText(state, result))}</p>
        <button type="button" class=${unsaved ? 'main' : nothing} ?hidden=${!result} @click=${() => game?.handIn()}>${handIn}</button>
      </div>
    </header>
  `;
}

function missingFilesNotice({ words, missingFiles, screen }: PlayerState): TemplateResult {
  const message = words.text('playNotLoaded', { file: [...missingFiles].sort().join(', ') });
  return html`<div class=${screen.name === 'loading' ? 'card' : 'notice'} role="alert">${changing(message)}</div>`;
}

function content({ words, screen }: PlayerState, actions: PlayerActions): unknown {
  switch (screen.name) {
    case 'loading':
      return nothing;
    case 'bad-link':
      return badLinkCard(words, screen);
    case 'same-player':
      return samePlayerCard(words, screen, actions);
    case 'ask-name':
      return nameCard(words, screen, actions);
    case 'game':
      return [screen.game.element, screen.warning ? unsavedWarning(words, screen.game, actions) : nothing];
  }
}

/** The whole page: the header, any files that are missing, and the screen. */
export function playerView(state: PlayerState, actions: PlayerActions): unknown[] {
  // The header is drawn while the game still loads, which also has the browser open its fonts early.
  const hasHeader = state.screen.name !== 'bad-link';
  return [
    hasHeader ? header(state, actions) : nothing,
    state.missingFiles.length > 0 ? missingFilesNotice(state) : nothing,
    content(state, actions),
  ];
}
