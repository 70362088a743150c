import { html, nothing, type TemplateResult } from 'lit/html.js';
import { TITLE_KEYS } from '../../src/engine/games/names';
import { button } from '../shared/button';
import { badLinkCard, nameCard } from '../shared/cards';
import { liveText } from '../shared/page';
import { describeFaults } from '../../src/storage/progress/describe-faults';
import { resumeCard, knownNameCard, samePlayerCard } from './cards';
import type { PlayerGame } from '../shared/player-game';
import type { PlayerActions, PlayerState } from './state';

/** The page's title: the teacher's, or else the game's. */
export function pageTitle({ activity, i18n }: PlayerState): string {
  return activity.title ?? i18n.text(TITLE_KEYS[activity.game]);
}

/** The buttons between games: "Hand in", and after that "Next pupil". */
function resultButtons(
  { i18n: { text } }: PlayerState,
  { player, result }: PlayerGame,
  actions: PlayerActions,
): unknown {
  const list = actions.hasResults(player) ? button(text('playResults'), () => actions.handIn(player)) : nothing;
  if (!result) return list;
  const main = result.handedIn
    ? button(text('playNextPupil'), () => actions.askName(), 'main')
    : button(text('playHandIn'), () => actions.handIn(player, result.session.id), 'main');
  return [main, list];
}

/** When storage fails, a button to download the results that are still in memory. The hand-in screen has its own. */
function fileButton({ activity, i18n, screen, faults }: PlayerState, player: string, actions: PlayerActions): unknown {
  const isNeeded = activity.askName && faults.length > 0 && screen.name === 'game' && actions.hasResults(player);
  return isNeeded ? button(i18n.text('playSaveFile'), () => actions.saveFile(player), 'quiet') : nothing;
}

function header(state: PlayerState, actions: PlayerActions): TemplateResult {
  const { activity, i18n, screen, faults } = state;
  const player = 'player' in screen ? screen.player : '';
  const game = screen.name === 'game' ? screen.game : null;
  const betweenGames = activity.askName && game && !game.isPlaying ? game : null;
  const notices = [game?.notice && i18n.text(game.notice), describeFaults(i18n, faults)].filter(Boolean);
  const who = html`
    <div class="player">
      ${screen.name === 'hand-in' ? nothing : html`<strong dir="auto" translate="no">${player}</strong>`}
      ${button(i18n.text('playNotYou', { name: player }), () => actions.askName(), 'quiet')}
    </div>
  `;
  return html`
    <header class=${betweenGames?.result ? 'with-result' : nothing}>
      <div class="heading">
        <h1 dir="auto" class=${activity.title ? nothing : 'unseen'}>${liveText(pageTitle(state))}</h1>
        ${player ? who : nothing}
      </div>
      <div class="notices">
        <p class="notice" role="status">${liveText(notices.join(' '))}</p>
        ${fileButton(state, player, actions)}
      </div>
      <div class="hand-in">${betweenGames ? resultButtons(state, betweenGames, actions) : nothing}</div>
    </header>
  `;
}

function missingFilesNotice({ i18n, missingFiles, screen }: PlayerState): TemplateResult {
  const message = i18n.text('playNotLoaded', { file: [...missingFiles].sort().join(', ') });
  return html`<div class=${screen.name === 'loading' ? 'card' : 'notice'} role="alert">${liveText(message)}</div>`;
}

function content({ i18n, screen }: PlayerState, actions: PlayerActions): unknown {
  switch (screen.name) {
    case 'loading':
      return nothing;
    case 'bad-link':
      return badLinkCard(i18n, screen.errors);
    case 'ask-name':
      return nameCard(i18n, screen, typed => actions.giveName(typed));
    case 'same-player':
      return samePlayerCard(i18n, screen, actions);
    case 'known-name':
      return knownNameCard(i18n, screen, actions);
    case 'carry-on':
      return resumeCard(i18n, screen, actions);
    case 'game':
      return screen.game.element;
    case 'hand-in':
      return (
        screen.element ??
        html`<div class="card"><progress aria-label=${i18n.text('playHandIn')}></progress>${button(i18n.text('back'), () => actions.play(screen.player))}</div>`
      );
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
