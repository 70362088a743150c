import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { GameName } from '../../src/engine/games/names';
import { OFFERED_GAMES, PAPER_GAMES, teacherTextsOf } from '../../src/locales/teacher';
import { gameTitle } from '../../src/locales/teacher/phrases';
import type { Builder } from './builder';
import { chip } from './controls';
import { hasSource } from './sources';
import type { BuilderState, CardKind } from './state';
import { isVariant } from './suggestions';

const WORKSHEET_CARD = { name: msg('Worksheet'), about: msg('On paper, with an answer key') };

/** Makes a change that may resize the first step, and keeps the games where they were on screen. */
function keepingPlace(change: () => void): void {
  const top = (): number => (document.getElementById('games') as HTMLElement).getBoundingClientRect().top;
  const before = top();
  change();
  scrollBy(0, top() - before);
}

function card(game: GameName, kind: CardKind, { draft, onPaper }: BuilderState, builder: Builder): unknown {
  const texts = teacherTextsOf(game);
  const shown = { game: texts.card, variant: texts.variant?.card, worksheet: WORKSHEET_CARD }[kind];
  if (!shown) return nothing;
  const title = kind === 'worksheet' ? nothing : html` <cite>${gameTitle(game)}</cite>`;
  const chosen = onPaper ? 'worksheet' : isVariant(draft) ? 'variant' : 'game';
  return chip(html`<b>${shown.name}</b> <small>${shown.about}</small>${title}`, {
    type: 'radio',
    name: 'game',
    value: { game, variant: `${game}-variant`, worksheet: kind }[kind],
    checked: game === draft.game && kind === chosen,
    onChange: () => keepingPlace(() => builder.setGame(game, kind)),
  });
}

/** Step 2: a game or a worksheet. */
export function howView(state: BuilderState, builder: Builder): TemplateResult {
  const games = (takesTopics: boolean): unknown[] =>
    OFFERED_GAMES.filter(game => hasSource(game, 'topics') === takesTopics).map(game => [
      card(game, 'game', state, builder),
      card(game, 'variant', state, builder),
    ]);
  return html`
    <section class="card" id="how">
      <h2 id="how-heading"><span class="step">2</span> ${msg('How to practise it')}</h2>
      <div id="games" role="radiogroup" aria-labelledby="how-heading">
        <div class="games">${games(true)}${card(PAPER_GAMES[0], 'worksheet', state, builder)}</div>
        <p class="hint">${msg('Or a game that has questions of its own:')}</p>
        <div class="games">${games(false)}</div>
      </div>
    </section>
  `;
}
