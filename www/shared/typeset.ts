import { html } from 'lit/html.js';
import { range } from '../../src/engine/core/numbers';
import { teacherI18n } from '../../src/locales/teacher/phrases';

/** What the plain form writes on one line, and a school book does not: a fraction, counters and a long number. */
const SPECIAL = /([\d?]+\/[\d?]+|count \d+|(?:^| )\d{5,})/;

function draw(piece: string): unknown {
  const [top, bottom] = piece.split('/');
  if (bottom)
    return html`<span class="fraction"><span>${top}</span><span class="unseen">/</span><span>${bottom}</span></span>`;
  if (!piece.startsWith('count')) return piece.replace(/\B(?=(\d{3})+$)/g, '\u202f');
  const count = Number(piece.split(' ')[1]);
  const dots = range(1, count).map(() => html`<i></i>`);
  return html`<span class="counters"><span class="unseen">${teacherI18n.text('writeCount', { a: count })}</span>${dots}</span>`;
}

/** A question in the plain form, as a school book prints it. */
export function typeset(text: string): unknown[] {
  return text.split(SPECIAL).map((piece, i) => (i % 2 === 1 ? draw(piece) : piece));
}
