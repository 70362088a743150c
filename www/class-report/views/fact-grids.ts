// The fact grids of `<session-analysis>`, for answers that may have no time and for paper.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { commutes, factId, type Fact, type Operator } from '../../../src/engine/questions/facts';
import { KNOWN_SHARE } from '../../../src/engine/questions/tally';
import { recallSeconds } from '../../../src/engine/questions/slow';
import type { FactGrid } from '../../../src/engine/reports/fact-grid';
import { english } from '../../../src/locales/teacher/phrases';
import { stateOf, type FactState, type FactCounts } from '../report/fact-counts';
import { maths, sayFact, writeFact } from '../report/wording';
import { percent, redrawnFor } from './common';

const STATES: Record<FactState, { readonly mark: string; readonly name: string }> = {
  fluent: { mark: '✓', name: english.text('fluent') },
  slow: { mark: '~', name: english.text('slow') },
  missed: { mark: '✕', name: english.text('missed') },
  right: { mark: '•', name: 'Right, not timed' },
  unasked: { mark: '', name: 'Not asked' },
};

function cell(factCounts: FactCounts, fact: Fact, isLabelled: boolean): unknown {
  const id = factId(fact);
  const state = stateOf(factCounts.get(id));
  const { mark, name } = STATES[state];
  return redrawnFor(
    [id, state, isLabelled],
    () =>
      html`<td class=${state} data-fact=${id} title="${writeFact(fact)}: ${name}" aria-label="${sayFact(fact)}: ${name}">${isLabelled ? `${maths.write(fact)} ${mark}` : mark}</td>`,
  );
}

/** The name of a grid's operation. */
export function gridName({ operator }: FactGrid): string {
  return english.text(operator);
}

/** One operation's facts as a table. */
export function factTable({ operator, axes, cells }: FactGrid, factCounts: FactCounts, caption: string): unknown {
  const sign = maths.signs[operator as Operator];
  // Subtraction and division are laid out by what is taken away or divided by, and by the answer.
  const [rowSign, columnSign] = commutes(operator) ? ['', ''] : [sign, '='];
  const top =
    axes &&
    html`<thead><tr><td>${columnSign || sign}</td>${axes.columns.map(column => html`<th scope="col">${column}</th>`)}</tr></thead>`;
  const rows = cells.map(
    (row, i) =>
      html`<tr>${axes && html`<th scope="row">${rowSign + axes.rows[i]}</th>`}${row.map(fact => cell(factCounts, fact, !axes))}</tr>`,
  );
  return keyed(
    `${caption} ${JSON.stringify(axes)}`,
    html`
    <div class="grid" role="group" tabindex="0" aria-label=${caption}>
      <table class=${axes ? nothing : 'labelled'}><caption>${caption}</caption>${top}<tbody>${rows}</tbody></table>
    </div>
  `,
  );
}

/** What the marks in some grids mean. */
export function legend(...allCounts: FactCounts[]): unknown {
  const hasUntimed = allCounts.some(factCounts => [...factCounts.values()].some(count => stateOf(count) === 'right'));
  const states = Object.entries(STATES).filter(([state]) => state !== 'right' || hasUntimed);
  const [typed, picked] = [1, 2].map(work => work * recallSeconds({}));
  return keyed(
    hasUntimed,
    html`
    <p class="legend note">
      ${states.map(([state, { mark, name }]) => html`<span><span class="swatch ${state}" aria-hidden="true">${mark}</span> ${name}</span> `)}
      <span>Missed is under ${percent(KNOWN_SHARE)} right. Slow is mostly over ${typed} seconds, or ${picked} for a number bond.</span>
    </p>
  `,
  );
}
