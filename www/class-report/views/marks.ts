// The marks of facts and topics outside a grid, and the legend that they share with the grids.
import { msg, str } from '@lit/localize';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { factId } from '../../../src/engine/questions/facts';
import { KNOWN_SHARE } from '../../../src/engine/questions/tally';
import type { FactGrid } from '../../../src/engine/reports/fact-grid';
import { MARKS } from '../../../src/locales/fact-marks';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { stateOf, type FactState, type FactCounts, type TimedCount } from '../report/fact-counts';
import type { Pupil } from '../report/pupils';
import { inOrder, limitsOf, type SlowAfter } from '../report/slow';
import { labelled, writeFact } from '../report/wording';
import { percent } from './common';
import { ownWords, typeset } from './typeset';

/** What each state is called, in the order of the legend. */
export const STATE_NAMES: Readonly<Record<FactState, string>> = {
  fluent: teacherI18n.text('fluent'),
  slow: teacherI18n.text('slow'),
  missed: teacherI18n.text('missed'),
  right: msg('Right, but untimed or chosen once', {
    desc: 'A fact was answered rightly, but not timed, or only once from choices.',
  }),
  unasked: msg('Not asked', { desc: 'Of a fact.' }),
};

const WEAKEST_FIRST: readonly FactState[] = ['missed', 'slow', 'right', 'fluent'];

/** A state's mark, with its name for those who cannot see it. */
export function markOf(state: FactState): TemplateResult {
  const [mark, name] = [MARKS[state], STATE_NAMES[state]];
  return html`<span class="swatch ${state}" role="img" title=${name} aria-label=${name}>${mark}</span>`;
}

/** The counts of the facts in some grids. */
export function countsIn(grids: readonly FactGrid[], factCounts: FactCounts): TimedCount[] {
  return grids.flatMap(({ cells }) => cells.flat()).flatMap(fact => factCounts.get(factId(fact)) ?? []);
}

/** A tile for each of the `most` weakest of some facts, which have no place in a grid. */
export function factTiles(some: readonly TimedCount[], title: string, most: number): unknown {
  if (some.length === 0) return nothing;
  const rank = (count: TimedCount): number => WEAKEST_FIRST.indexOf(stateOf(count));
  const counts = [...some].sort((a, b) => rank(a) - rank(b) || a.correct / a.answered - b.correct / b.answered);
  const shown = plural(
    msg('{most, plural, one {the weakest # of {total}} other {the weakest # of {total}}}', {
      desc: 'Of facts. Follows a title and a colon.',
    }),
    { most, total: teacherI18n.number(counts.length) },
  );
  const caption = counts.length > most ? labelled(title, shown) : title;
  const tile = (count: TimedCount): TemplateResult => {
    const [{ fact }, state] = [count, stateOf(count)];
    const [mark, name] = [MARKS[state], STATE_NAMES[state]];
    return html`<li class=${state} data-fact=${factId(fact)}>${ownWords(fact) ?? typeset(writeFact(fact))}<span role="img" title=${name} aria-label=${name}>${mark}</span></li>`;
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
  const timed = limits.filter(limit => limit !== 'off');
  const seconds = teacherI18n.list(timed.map(teacherI18n.number), 'disjunction');
  const rule = plural(
    msg(
      '{count, plural, one {Slow is mostly over {seconds} second for a recalled fact.} other {Slow is mostly over {seconds} seconds for a recalled fact.}} A number bond, further steps or digits, and extra time allow longer.',
      { desc: '{seconds} is “4” or “3 or 4”, and count is its last number.' },
    ),
    { seconds, count: timed.at(-1) ?? 0 },
  );
  const others = pupils.length - usual.length;
  return [
    seconds && rule,
    limits.includes('off') && (seconds ? msg('Slow is turned off in some activities.') : msg('Slow is turned off.')),
    others > 0 &&
      plural(
        msg('{count, plural, one {# pupil has a limit of their own.} other {# pupils have limits of their own.}}', {
          desc: 'A limit for when an answer is slow.',
        }),
        { count: others },
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the marks in some grids mean. */
export function legend(slowRule: string, ...allCounts: FactCounts[]): unknown {
  const hasUntimed = allCounts.some(factCounts => [...factCounts.values()].some(count => stateOf(count) === 'right'));
  const states = (Object.keys(STATE_NAMES) as FactState[]).filter(state => state !== 'right' || hasUntimed);
  const share = percent(KNOWN_SHARE);
  const missedRule = msg(str`Missed is under ${share} right.`, {
    desc: 'Explains the legend’s “Missed”. Holds a percentage.',
  });
  return keyed(
    `${hasUntimed} ${slowRule}`,
    html`
    <p class="legend note">
      ${states.map(state => html`<span><span class="swatch ${state}" aria-hidden="true">${MARKS[state]}</span> ${STATE_NAMES[state]}</span> `)}
      <span>${missedRule} ${slowRule}</span>
    </p>
  `,
  );
}
