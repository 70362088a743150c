/* eslint-disable no-restricted-syntax -- The home page presents games that are chosen by hand. A new game need not be on it. */
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import { gameTitle } from '../../src/locales/teacher/phrases';

const section = (id: string, title: string, about: string, game: TemplateResult): TemplateResult =>
  html`<section aria-labelledby="${id}-title"><h3 id="${id}-title">${title}</h3><p>${about}</p>${game}</section>`;

/** Each game, to try on the page. */
export function gamesView(): TemplateResult {
  const bonds = section(
    'bonds',
    gameTitle('math-game'),
    msg('Number bonds: pick two numbers that add up to the one shown. A miss shows a pair that works.'),
    html`<math-game></math-game>`,
  );
  const trick = section(
    'trick',
    gameTitle('mystery-number'),
    msg('Think of a number and follow the steps. The game names your number, then shows how it found it.'),
    html`<mystery-number></mystery-number>`,
  );
  const race = section(
    'race',
    gameTitle('mathmatic-race'),
    msg('A race to 101 points in rounds of 30 seconds. The analysis beside it follows each answer.'),
    html`<div class="pair"><mathmatic-race id="race"></mathmatic-race><session-analysis for="race"></session-analysis></div>`,
  );
  const quiz = section(
    'quiz',
    gameTitle('math-quiz'),
    msg('A set number of questions, on the facts that you choose. These are number bonds to 10.'),
    html`<math-quiz operations="add" sums="10" missing="operand" questions="12"></math-quiz>`,
  );
  const check = section(
    'check',
    msg('Tables check rehearsal'),
    msg('The same quiz, with the questions and timing of England’s Multiplication Tables Check for Year 4.'),
    html`<math-quiz preset="tables-check"></math-quiz>`,
  );
  return html`<div class="pair">${bonds}${trick}</div>${race}<div class="pair">${quiz}${check}</div>`;
}
