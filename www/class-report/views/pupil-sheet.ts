// One pupil's progress, which prints on one sheet for their parents.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { factId, isProblem, partsOf, TABLE_SPAN, type Fact } from '../../../src/engine/questions/facts';
import { totalScore } from '../../../src/engine/questions/tally';
import type { FactGrid } from '../../../src/engine/reports/fact-grid';
import type { Skill } from '../../../src/engine/reports/skills';
import { layoutOf } from '../../../src/engine/reports/topic-layout';
import { counted, teacherI18n } from '../../../src/locales/teacher/phrases';
import { writeDays } from '../report/days';
import { firstAsked, lastAsked, type TimedCount } from '../report/fact-counts';
import { thenAndNow } from '../report/periods';
import { levelOf, secondsOf, weeksOf, type Level } from '../report/levels';
import { nextOf, type Pupil } from '../report/pupils';
import type { Try } from '../report/tries';
import { trendDetail, trendText, weekChart } from './charts';
import { factMap, gridName, isTable } from './fact-map';
import { factTiles, legend, slowRuleText } from './marks';
import { chips, nameOf, note, rightOf, wholePercent } from './common';
import { pupilTopics } from './topic-tables';

const [, LARGEST] = TABLE_SPAN;

/** How many topics and tiles fit on the sheet beside no grid, one, two, and more. Topics leave space for fewer tiles. */
const SPACE = [
  { topics: 20, tiles: 24, tilesBesideTopics: 10 },
  { topics: 12, tiles: 24, tilesBesideTopics: 5 },
  { topics: 6, tiles: 10, tilesBesideTopics: 5 },
  { topics: 4, tiles: 0, tilesBesideTopics: 0 },
];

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
      ${times.length > 0 ? weekChart('Usual time for a right answer, by week', times, longest, value => `${teacherI18n.number(value)} s`) : note('Speed is not known: these results have no times.')}
    </div>
  `;
}

/** How some facts went: "then 3 of 8 right, now 7 of 8 right". */
function scoresOf(then: readonly TimedCount[], now: readonly TimedCount[]): string {
  return Object.entries({ then, now })
    .flatMap(([label, counts]) => (counts.length > 0 ? `${label} ${rightOf(totalScore(counts))} right` : []))
    .join(', ');
}

/** The facts that are in no grid and no topic: the weakest of them, and how they all went. */
function otherFacts(then: readonly TimedCount[], now: readonly TimedCount[], title: string, most: number): unknown {
  const scores = scoresOf(then, now);
  return [most > 0 ? factTiles(now, `${title}, now`, most) : nothing, scores ? note(`${title}: ${scores}.`) : nothing];
}

/** The grids that fit on the sheet: by times tables, where those were what the tries asked. */
function gridsFor(skills: readonly Skill[], tries: readonly Try[]): FactGrid[] {
  // A topic's larger facts stay, since they decide whether the topics are listed.
  const small = skills.filter(({ fact, topic }) => topic ?? isSmall(fact));
  const [byTables, plain] = [tries.flatMap(({ head }) => head ?? []), []].map(records =>
    layoutOf(small, records).grids.filter(isTable),
  );
  return byTables.flatMap(grid =>
    grid.cells.flat().every(isSmall) ? grid : plain.filter(({ operator }) => operator === grid.operator),
  );
}

function skills(pupil: Pupil): unknown {
  const { parts, slowAfter, factCounts } = pupil;
  const [early, late] = thenAndNow(parts);
  const [then, now] = [firstAsked(early, slowAfter), lastAsked(late, slowAfter)];
  if (now.size === 0) return nothing;
  const hasThen = then.size > 0;
  const grids = gridsFor([...new Map([...then, ...now]).values()], [...early, ...late]);
  const inGrids = new Set(grids.flatMap(({ cells }) => cells.flat().map(factId)));
  const [otherThen, otherNow] = [then, now].map(counts =>
    [...counts.values()].filter(({ id, topic }) => !topic && !inGrids.has(id)),
  );
  const hasOthers = otherThen.length + otherNow.length > 0;
  const hasTopics = [...factCounts.values()].some(({ id, topic }) => topic && !inGrids.has(id));
  const space = SPACE[Math.min(grids.length, SPACE.length - 1)];
  const topics = hasTopics ? pupilTopics(pupil, then, now, hasOthers ? space.topics - 2 : space.topics) : nothing;
  if (grids.length === 0 && !hasOthers) return topics;
  const blocks = grids.length + Number(hasTopics);
  const pair = (grid: FactGrid): TemplateResult =>
    html`<div class="pair">${hasThen ? factMap(grid, then, `${gridName(grid)}, then`) : nothing}${factMap(grid, now, `${gridName(grid)}, now`)}</div>`;
  return html`
    ${topics}
    <h3>${hasThen ? 'Facts, then and now' : 'Facts'}</h3>
    ${note(hasThen ? `Then: ${daysOf(early)}. ` : '', `Now: ${daysOf(late)}.`)}
    <div class="pairs ${blocks > 2 ? 'many' : blocks > 1 ? 'two' : ''}">${grids.map(pair)}</div>
    ${otherFacts(otherThen, otherNow, grids.length > 0 || hasTopics ? 'Other questions' : 'Questions', hasTopics ? space.tilesBesideTopics : space.tiles)}
    ${legend(slowRuleText([pupil], slowAfter), then, now)}
  `;
}

/** A pupil's name, figures, charts, topics and fact grids. */
export function pupilSheet(pupil: Pupil, className: string): TemplateResult {
  const { tries, games, recent, trend, weaknesses, parts } = pupil;
  const first = levelOf(thenAndNow(parts)[0]);
  return html`
    <div id="sheet">
      <h2 id="pupil-name" tabindex="-1">${nameOf(pupil)}</h2>
      ${note(className && html`<bdi>${className}</bdi> · `, `${counted(games, 'game')}, ${daysOf(tries)}`)}
      <dl>
        ${first && html`<div><dt>At first</dt><dd>${wholePercent(first.share)} right</dd></div>`}
        ${recent && html`<div><dt>Recently</dt><dd>${levelText(recent)}</dd></div>`}
        ${trend && html`<div><dt>Latest trend</dt><dd class="trend ${trend.direction}">${`${trendText(pupil)} ${trendDetail(pupil)}`.trim()}</dd></div>`}
        ${weaknesses.length > 0 ? html`<div class="next"><dt>Practise next</dt><dd>${chips(nextOf(pupil))}</dd></div>` : nothing}
      </dl>
      ${charts(pupil)} ${skills(pupil)}
      <p class="note print-only">From practice games that the pupil handed in. This sheet sums them up, and does not list each game.</p>
    </div>
  `;
}
