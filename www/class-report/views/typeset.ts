import { html, type TemplateResult } from 'lit/html.js';
import type { Fact } from '../../../src/engine/questions/facts';
import { fold, type Compound } from '../../../src/engine/questions/notation/expression';
import { parse } from '../../../src/engine/questions/notation/parse';
import { orFault } from '../../../src/engine/questions/notation/refusal';
import { wordsOf } from '../../../src/engine/questions/worded';
import { templateOf, writeNumber } from '../../../src/locales/equations';
import { cachedByText } from '../markbook/cached';
import { WORDING } from '../report/wording';

const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);

function drawCompound([a, b]: unknown[], { form }: Compound): unknown {
  if (form === 'fraction')
    return html`<span class="stacked"><span>${a}</span><span class="bar">/</span><span>${b}</span></span>`;
  if (form === 'mixed') return html`<span class="number">${a} ${b}</span>`;
  const template = templateOf(WORDING, form);
  const pieces = (drawPart: (part: unknown) => unknown, drawText: (text: string) => unknown): unknown[] =>
    template.split(/\{([ab])\}/).map((piece, i) => (i % 2 === 0 ? drawText(piece) : drawPart(piece === 'a' ? a : b)));
  const asItIs = (piece: unknown): unknown => piece;
  if (WORDING.i18n.dir === 'rtl' && hasWords(template)) {
    // As on a pupil's screen: an Arabic phrase runs from right to left, but its numbers and a remainder do not.
    if (form === 'remainder') return pieces(asItIs, text => text && html` <bdi>${text.trim()}</bdi> `);
    return html`<span dir="rtl">${pieces(part => html`<bdo dir="ltr">${part}</bdo>`, asItIs)}</span>`;
  }
  const drawn = pieces(asItIs, asItIs);
  return drawn.every(piece => typeof piece === 'string') ? drawn.join('') : drawn;
}

/**
 * A question or an answer in the plain form, in the teacher's signs and words. Its fractions are stacked, since on one
 * line 1 3/4 is easily read as 13/4. Any other text stays as it is.
 */
export const typeset = cachedByText((text): TemplateResult => {
  const read = orFault(() => [parse(text)]);
  if (typeof read === 'string') return html`<bdi class="typeset">${text}</bdi>`;
  const drawn = fold<unknown>(read[0], number => writeNumber(WORDING, number), drawCompound);
  // Without the override, Arabic-Indic digits would pull the signs between them right to left.
  return html`<bdo class="typeset" dir="ltr">${drawn}</bdo>`;
});

/** A question's own words, as they were written. Undefined for a sum. */
export function ownWords(fact: Fact): TemplateResult | undefined {
  const words = wordsOf(fact);
  return words === undefined ? undefined : html`<span class="words" dir="auto">${words}</span>`;
}
