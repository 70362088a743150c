// One pupil's progress, which prints on one sheet for their parents.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isProblem, partsOf, TABLE_SPAN, type Fact } from '../../../src/engine/questions/facts';
import { totalScore } from '../../../src/engine/questions/tally';
import { factGrids, type FactGrid } from '../../../src/engine/reports/fact-grid';
import { counted, english } from '../../../src/locales/teacher/phrases';
import { writeDays } from '../report/days';
import { asTally, firstAsked, lastAsked, type FactCounts } from '../report/fact-counts';
import { thenAndNow } from '../report/periods';
import { levelOf, secondsOf, weeksOf, type Level } from '../report/levels';
import { NEXT_FACTS, type Pupil } from '../report/pupils';
import { segmentsOf, type Try } from '../report/tries';
import { trendDetail, trendText, weekChart } from './charts';
import { equationTiles, factTable, gridName, legend, slowRuleText } from './fact-grids';
import { chips, nameOf, note, rightOf, wholePercent } from './common';

const [, LARGEST] = TABLE_SPAN;

/** How many equations fit on the sheet. */
const MAX_TILES = { alone: 24, besideGrids: 10 };

/** Whether a fact has a place in the sheet's grids. Larger ones would not fit on it. */
const isSmall = (fact: Fact): boolean =>
  fact.operator === 'bond' || (isProblem(fact) && partsOf(fact).every(part => part <= LARGEST));

const daysOf = (tries: readonly Try[]): string => writeDays(tries[0].day, tries[tries.length - 1].day);
const levelText = (level: Level): string =>
  level.answered > 0
    ? `${wholePercent(level.share)} right (${rightOf(level)})`
    : `a mark of ${wholePercent(level.share)}`;

function charts({ marked }: Pupil): unknown {
  const weeks = weeksOf(marked);
  if (weeks.length === 0) return nothing;
  const shares = weeks.map(({ monday, share }) => ({ monday, value: share }));
  const times = weeks
    .map(week => ({ monday: week.monday, value: secondsOf(week) ?? NaN }))
    .filter(({ value }) => value >= 0);
  const longest = 2 * Math.max(1, Math.ceil(Math.max(...times.map(({ value }) => value)) / 2));
  const title = weeks.some(({ answered }) => answered === 0)
    ? 'Right answers by week (the mark, where that is all there is)'
    : 'Right answers by week';
  return html`
    <div class="charts">
      ${weekChart(title, shares, 1, wholePercent)}
      ${times.length > 0 ? weekChart('Usual time for a right answer, by week', times, longest, value => `${english.number(value)} s`) : note('Speed is not known: these results have no times.')}
    </div>
  `;
}

/** Number bonds are a list, which is wrapped to the width of the other grids. */
function wrapped(grid: FactGrid): FactGrid {
  const facts = grid.cells.flat();
  return grid.axes ? grid : { ...grid, cells: facts.flatMap((_, i) => (i % 6 === 0 ? [facts.slice(i, i + 6)] : [])) };
}

/** How some of the facts went: "then 3 of 8 right, now 7 of 8 right". It is empty when none was asked. */
function scoresOf(then: FactCounts, now: FactCounts, isIncluded: (fact: Fact) => boolean): string {
  return Object.entries({ then, now })
    .flatMap(([label, factCounts]) => {
      const score = totalScore([...factCounts.values()].filter(({ fact }) => isIncluded(fact)));
      return score.answered > 0 ? `${label} ${rightOf(score)} right` : [];
    })
    .join(', ');
}

function equations(then: FactCounts, now: FactCounts, most: number): unknown {
  const [name, scores] = [english.text('equation'), scoresOf(then, now, ({ operator }) => operator === 'equation')];
  return [equationTiles(now, `${name}, now`, most), scores ? note(`${name}: ${scores}.`) : nothing];
}

/** Grids that hold all of some facts: by times tables, where those were what the tries asked. */
function gridsFor(factCounts: FactCounts, tries: readonly Try[]): FactGrid[] {
  const [byTables, plain] = [tries.flatMap(({ head }) => head ?? []), []].map(records =>
    factGrids(asTally(factCounts), records),
  );
  return byTables.map((grid, i) => wrapped(grid.cells.flat().every(isSmall) ? grid : plain[i]));
}

function facts(pupil: Pupil): unknown {
  const { marked, slowAfter } = pupil;
  const [early, late] = thenAndNow(marked.flatMap(segmentsOf));
  const [then, now] = [firstAsked(early, slowAfter), lastAsked(late, slowAfter)];
  if (now.size === 0) return nothing;
  const hasThen = then.size > 0;
  const small = new Map([...then, ...now].filter(([, { fact }]) => isSmall(fact)));
  const grids = gridsFor(small, [...early, ...late]);
  const pair = (grid: FactGrid): TemplateResult =>
    html`<div class="pair">${hasThen ? factTable(grid, then, `${gridName(grid)}, then`) : nothing}${factTable(grid, now, `${gridName(grid)}, now`)}</div>`;
  const larger = scoresOf(then, now, fact => isProblem(fact) && !isSmall(fact));
  return html`
    <h3>${hasThen ? 'Facts, then and now' : 'Facts'}</h3>
    ${note(hasThen ? `Then: ${daysOf(early)}. ` : '', `Now: ${daysOf(late)}.`)}
    <div class="pairs ${grids.length > 2 ? 'many' : grids.length > 1 ? 'two' : ''}">${grids.map(pair)}</div>
    ${larger ? note(`Facts with numbers over ${LARGEST} are not in the grids: ${larger}.`) : nothing}
    ${equations(then, now, grids.length > 1 ? MAX_TILES.besideGrids : MAX_TILES.alone)} ${legend(slowRuleText([pupil], slowAfter), then, now)}
  `;
}

/** A pupil's name, figures, charts and fact grids. */
export function pupilSheet(pupil: Pupil, className: string): TemplateResult {
  const { tries, games, recent, trend, weakFacts, marked } = pupil;
  const first = levelOf(thenAndNow(marked.flatMap(segmentsOf))[0]);
  return html`
    <div id="sheet">
      <h2 id="pupil-name" tabindex="-1">${nameOf(pupil)}</h2>
      ${note(className && html`<bdi>${className}</bdi> · `, `${counted(games, 'game')}, ${daysOf(tries)}`)}
      <dl>
        ${first && html`<div><dt>At first</dt><dd>${wholePercent(first.share)} right</dd></div>`}
        ${recent && html`<div><dt>Recently</dt><dd>${levelText(recent)}</dd></div>`}
        ${trend && html`<div><dt>Latest trend</dt><dd class="trend ${trend.direction}">${`${trendText(pupil)} ${trendDetail(pupil)}`.trim()}</dd></div>`}
        ${weakFacts.length > 0 ? html`<div class="next"><dt>Practise next</dt><dd>${chips(weakFacts.slice(0, NEXT_FACTS))}</dd></div>` : nothing}
      </dl>
      ${charts(pupil)} ${facts(pupil)}
      <p class="note print-only">From practice games that the pupil handed in. This sheet sums them up, and does not list each game.</p>
    </div>
  `;
}
