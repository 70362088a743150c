/* eslint-disable no-restricted-syntax -- The home page presents games that are chosen by hand. A new game need not be on it. */
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import type { GameName } from '../../src/engine/games/names';
import { gameTitle } from '../../src/locales/teacher/phrases';

const SCRIPT = 'math-game-elements.js';

const code = (text: string): TemplateResult => html`<code dir="ltr" translate="no">${text}</code>`;

function snippet(tags: readonly string[], markup: string): string {
  return `<script src="${SCRIPT}" defer></script>
<style>
  ${tags.map(tag => `${tag}:not(:defined)`).join(', ')} {
    display: block; max-width: 500px; height: 500px;
  }
</style>
${markup}`;
}

const RACE_SNIPPET = snippet(
  ['mathmatic-race', 'session-analysis'],
  '<mathmatic-race id="race"></mathmatic-race>\n<session-analysis for="race"></session-analysis>',
);

function example(game: GameName, tip: unknown, text: string = snippet([game], `<${game}></${game}>`)): TemplateResult {
  return html`<h3>${gameTitle(game)}</h3><p>${tip}</p><pre dir="ltr">${code(text)}</pre>`;
}

/** The code that puts each game on a page. */
export function codeView(): TemplateResult {
  const download = html`<a href=${SCRIPT} dir="ltr" download>${SCRIPT}</a>`;
  const [easy, doubles, questions] = ['difficulty="easy"', 'doubles', 'questions="20"'].map(code);
  const [tables, sums, adaptive] = ['tables="7, 8"', 'sums="10-20"', 'adaptive'].map(code);
  const [facts, preset, seed] = ['facts="7x8, 3/4 of 24"', 'preset="tables-check"', 'seed="week-3"'].map(code);
  return html`
    <section aria-labelledby="code">
      <h2 id="code">${msg('Put a game on your page')}</h2>
      <p>${msg(html`The page needs a doctype and a UTF-8 charset, and one file beside it: ${download}.`)}</p>
      ${example('math-game', msg(html`Try ${easy}, ${doubles} or ${questions}.`, { desc: 'Each placeholder is a piece of code' }))}
      ${example('mathmatic-race', msg(html`Choose the facts with ${tables} or ${sums}, or add ${adaptive} to bring weak facts back.`, { desc: 'Each placeholder is a piece of code' }), RACE_SNIPPET)}
      ${example('math-quiz', msg(html`List your own ${facts}, or set ${preset}.`, { desc: 'Each placeholder is a piece of code. The first lists questions.' }))}
      ${example('mystery-number', msg(html`Give a ${seed}, and the whole class gets the same steps.`, { desc: 'The placeholder is a piece of code' }))}
    </section>
  `;
}
