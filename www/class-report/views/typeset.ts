import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Fact } from '../../../src/engine/questions/facts';
import { wordsOf } from '../../../src/engine/questions/worded';

const FRACTION = /(?:(\d+) )?([\d.]+|\?)\/([\d.]+|\?)/;

/** Text in the plain form, with its fractions stacked. On one line, 1 3/4 is easily read as 13/4. */
export function typeset(text: string): TemplateResult {
  const draw = (rest: string): unknown => {
    const found = FRACTION.exec(rest);
    if (!found) return rest;
    const [all, whole, top, bottom] = found;
    const fraction = html`<span class="stacked"><span>${top}</span><span class="bar">/</span><span>${bottom}</span></span>`;
    return [
      rest.slice(0, found.index),
      html`<span class="number">${whole ? `${whole} ` : nothing}${fraction}</span>`,
      draw(rest.slice(found.index + all.length)),
    ];
  };
  return html`<span class="typeset">${draw(text)}</span>`;
}

/** A question's own words, as they were written. Undefined for a sum. */
export function ownWords(fact: Fact): TemplateResult | undefined {
  const words = wordsOf(fact);
  return words === undefined ? undefined : html`<span class="words" dir="auto">${words}</span>`;
}
