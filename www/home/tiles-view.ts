/* eslint-disable no-restricted-syntax -- The home page presents games that are chosen by hand. A new game need not be on it. */
import { html, type TemplateResult } from 'lit/html.js';
import { writeQuery } from '../../src/browser/query';
import type { GameName } from '../../src/engine/games/names';
import { gameTitle } from '../../src/locales/teacher/phrases';
import { withDefaultLanguage } from '../shared/default-language';
import { PAGE_NAMES } from '../shared/site-header';

const DAILY_ICON = html`<svg viewBox="0 0 104 50" aria-hidden="true">
  <path class="ink" d="M19 39v7h-3M30 39v7h3M7 24q-5-1-5-8M42 24q5-1 4-8" />
  <circle class="ink" cx="26" cy="24" r="16.5" fill="#5330d4" />
  <circle class="ink" cx="23" cy="22" r="16.5" fill="#ffc530" />
  <path class="ink" d="M17 16v3M29 16v3" stroke-width="4" />
  <path class="ink" d="M17 25h12a6 6 0 0 1-12 0z" fill="#2d1e3e" />
  <path class="ink" d="M58 46v-8M74 46V26M93 46V18M52 46h50" />
  <path
    class="ink"
    fill="#3fae5f"
    d="M58 39q0-7 7-7 0 7-7 7zM74 40q0-7-7-7 0 7 7 7zM93 38q0-8 8-8 0 8-8 8zM93 32q0-8-8-8 0 8 8 8z"
  />
  <path class="ink" fill="#135cc4" d="M69 17l3 2 2-3 2 3 3-2v5a5 5 0 0 1-10 0z" />
  <path class="ink" fill="#e0449f" d="M89 7a4 4 0 1 1 8 0 4 4 0 1 1 0 8 4 4 0 1 1-8 0 4 4 0 1 1 0-8z" />
  <circle class="ink" cx="93" cy="11" r="2.5" fill="#fff" />
</svg>`;

const BONDS_ICON = html`<svg viewBox="0 0 48 48" aria-hidden="true">
  <path d="M24 12 10 37M24 12l14 25" />
  <circle class="disc" cx="24" cy="12" r="11" />
  <circle class="disc" cx="10" cy="38" r="9" />
  <circle class="disc" cx="38" cy="38" r="9" />
  <path class="on-disc" d="M18 9l2-1v9M27 8a3 4.5 0 1 0 .1 0M7 34h6l-4 8M36 34h5l-3 3q4 1 3 4-2 2-5 1" />
</svg>`;

const QUIZ_ICON = html`<svg viewBox="0 0 48 48" aria-hidden="true">
  <path stroke-width="4" d="M4 12h16M12 4v16M29 12h15M6 30l12 12m0-12L6 42M29 36h15m-7.5-7h.1m-.1 14h.1" />
</svg>`;

const RACE_ICON = html`<svg viewBox="0 0 48 48" aria-hidden="true">
  <path d="M1 44h46M1 26h4M0 32h3M34 44V6h13v14H34" />
  <path class="disc" d="M34 6h6.5v14H47v-7H34z" />
  <circle cx="18" cy="32" r="10" />
  <circle class="disc" cx="18" cy="32" r="5" />
</svg>`;

const TRICK_ICON = html`<svg viewBox="0 0 48 48" aria-hidden="true">
  <rect class="disc" x="9" y="4" width="30" height="40" rx="5" transform="rotate(-8 24 24)" />
  <path class="on-disc" stroke-width="4" d="M17 19c0-8 12-8 12-1 0 5-5 4-5 10m1 7v.1" />
</svg>`;

const gameTile = (game: GameName, className: string, icon: TemplateResult): TemplateResult =>
  html`<a href="play.html?${writeQuery(withDefaultLanguage({ game }))}" class=${className}>${icon} ${gameTitle(game)}</a>`;

/** The links that start daily practice and each game. */
export function tilesView(): TemplateResult {
  return html`
    <a href="practice.html" class="daily">${DAILY_ICON} ${PAGE_NAMES.practice}</a>
    ${gameTile('math-game', 'bonds', BONDS_ICON)} ${gameTile('math-quiz', 'quiz', QUIZ_ICON)}
    ${gameTile('mathmatic-race', 'race', RACE_ICON)} ${gameTile('mystery-number', 'trick', TRICK_ICON)}
  `;
}
