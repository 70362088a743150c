import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { GameName } from '../../src/engine/games/names';
import { OFFERED_GAMES, PAPER_GAMES, teacherTextsOf } from '../../src/locales/teacher';
import { gameTitle } from '../../src/locales/teacher/phrases';
import type { Builder } from './builder';
import { chip } from './controls';
import { hasSource } from './sources';
import type { BuilderState } from './state';

const WORKSHEET_CARD = { name: 'Worksheet', about: 'On paper, with an answer key' };

/** Makes a change that may resize the first step, and keeps the games where they were on screen. */
function keepingPlace(change: () => void): void {
  const top = (): number => (document.getElementById('games') as HTMLElement).getBoundingClientRect().top;
  const before = top();
  change();
  scrollBy(0, top() - before);
}

function card(game: GameName, onPaper: boolean, state: BuilderState, builder: Builder): TemplateResult {
  const { name, about } = onPaper ? WORKSHEET_CARD : teacherTextsOf(game).card;
  const title = onPaper ? nothing : html` <cite>${gameTitle(game)}</cite>`;
  return chip(html`<b>${name}</b> <small>${about}</small>${title}`, {
    type: 'radio',
    name: 'game',
    value: onPaper ? 'worksheet' : game,
    checked: game === state.draft.game && onPaper === state.onPaper,
    onChange: () => keepingPlace(() => builder.setGame(game, onPaper)),
  });
}

/** Step 2: a game or a worksheet. */
export function howView(state: BuilderState, builder: Builder): TemplateResult {
  const games = (takesTopics: boolean): TemplateResult[] =>
    OFFERED_GAMES.filter(game => hasSource(game, 'topics') === takesTopics).map(game =>
      card(game, false, state, builder),
    );
  return html`
    <section class="card" id="how">
      <h2 id="how-heading"><span class="step">2</span> How to practise it</h2>
      <div id="games" role="radiogroup" aria-labelledby="how-heading">
        <div class="games">${games(true)}${card(PAPER_GAMES[0], true, state, builder)}</div>
        <p class="hint">Or a game that has questions of its own:</p>
        <div class="games">${games(false)}</div>
      </div>
    </section>
  `;
}
