// The fact grids of `<session-analysis>`, for answers that may have no time and for paper.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { commutes, factId, type Fact, type Operator } from '../../../src/engine/questions/facts';
import { KNOWN_SHARE } from '../../../src/engine/questions/tally';
import type { FactGrid } from '../../../src/engine/reports/fact-grid';
import { counted, english } from '../../../src/locales/teacher/phrases';
import { stateOf, type FactState, type FactCounts, type TimedCount } from '../report/fact-counts';
import type { Pupil } from '../report/pupils';
import { inOrder, limitsOf, type SlowAfter } from '../report/slow';
import { maths, sayFact, writeFact } from '../report/wording';
import { percent, redrawnFor } from './common';
import { typeset } from './typeset';

const STATES: Record<FactState, { readonly mark: string; readonly name: string }> = {
  fluent: { mark: '✓', name: english.text('fluent') },
  slow: { mark: '~', name: english.text('slow') },
  missed: { mark: '✕', name: english.text('missed') },
  right: { mark: '•', name: 'Right, not timed' },
  unasked: { mark: '', name: 'Not asked' },
};

const WEAKEST_FIRST: readonly FactState[] = ['missed', 'slow', 'right', 'fluent'];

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

/** A state's mark, with its name for those who cannot see it. */
export function markOf(state: FactState): TemplateResult {
  const { mark, name } = STATES[state];
  return html`<span class="swatch ${state}" role="img" title=${name} aria-label=${name}>${mark}</span>`;
}

/** Whether a grid is drawn as a table. The facts of any other are tiles. */
export const isTable = ({ operator, axes }: FactGrid): boolean => axes !== null || operator === 'bond';

/** The counts of the facts in some grids. */
export function countsIn(grids: readonly FactGrid[], factCounts: FactCounts): TimedCount[] {
  return grids.flatMap(({ cells }) => cells.flat()).flatMap(fact => factCounts.get(factId(fact)) ?? []);
}

/** A tile for each of the `most` weakest of some facts, which have no place in a grid. */
export function factTiles(some: readonly TimedCount[], title: string, most: number): unknown {
  if (some.length === 0) return nothing;
  const rank = (count: TimedCount): number => WEAKEST_FIRST.indexOf(stateOf(count));
  const counts = [...some].sort((a, b) => rank(a) - rank(b) || a.correct / a.answered - b.correct / b.answered);
  const caption = counts.length > most ? `${title}: the weakest ${most} of ${counts.length}` : title;
  const tile = (count: TimedCount): TemplateResult => {
    const [{ fact }, state] = [count, stateOf(count)];
    const { mark, name } = STATES[state];
    return html`<li class=${state} data-fact=${factId(fact)}>${typeset(writeFact(fact))}<span role="img" title=${name} aria-label=${name}>${mark}</span></li>`;
  };
  return keyed(
    {},
    html`<figure class="tiles"><figcaption>${caption}</figcaption><ul>${counts.slice(0, most).map(tile)}</ul></figure>`,
  );
}

/** What counts as slow for some pupils, whose usual limit is `slowAfter`. */
export function slowRuleText(pupils: readonly Pupil[], slowAfter: SlowAfter): string {
  const usual = pupils.filter(pupil => pupil.slowAfter === slowAfter);
  const limits = slowAfter === null ? inOrder(usual.flatMap(limitsOf)) : [slowAfter];
  const seconds = english.list(limits.filter(limit => limit !== 'off').map(String), 'disjunction');
  const rule = `Slow is mostly over ${seconds} ${seconds === '1' ? 'second' : 'seconds'} for a recalled fact. A number bond, further steps or digits, and extra time allow longer.`;
  const others = pupils.length - usual.length;
  return [
    seconds && rule,
    limits.includes('off') && `Slow is turned off${seconds ? ' in some activities' : ''}.`,
    others > 0 && `${counted(others, 'pupil has a limit', 'pupils have limits')} of their own.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the marks in some grids mean. */
export function legend(slowRule: string, ...allCounts: FactCounts[]): unknown {
  const hasUntimed = allCounts.some(factCounts => [...factCounts.values()].some(count => stateOf(count) === 'right'));
  const states = Object.entries(STATES).filter(([state]) => state !== 'right' || hasUntimed);
  return keyed(
    `${hasUntimed} ${slowRule}`,
    html`
    <p class="legend note">
      ${states.map(([state, { mark, name }]) => html`<span><span class="swatch ${state}" aria-hidden="true">${mark}</span> ${name}</span> `)}
      <span>Missed is under ${percent(KNOWN_SHARE)} right. ${slowRule}</span>
    </p>
  `,
  );
}
