// One pupil's progress, which prints on one sheet for their parents.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { factId, isProblem, partsOf, TABLE_SPAN, type Fact } from '../../../src/engine/questions/facts';
import { totalScore } from '../../../src/engine/questions/tally';
import type { FactGrid } from '../../../src/engine/reports/fact-grid';
import type { Skill } from '../../../src/engine/reports/skills';
import { layoutOf } from '../../../src/engine/reports/topic-layout';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { writeDays } from '../report/days';
import { firstAsked, lastAsked, type TimedCount } from '../report/fact-counts';
import { thenAndNow } from '../report/periods';
import { levelOf, secondsOf, weeksOf, type Level } from '../report/levels';
import { nextOf, type Pupil } from '../report/pupils';
import type { Try } from '../report/tries';
import { labelled } from '../report/wording';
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

function shareText(level: Level): string {
  const share = wholePercent(level.share);
  return msg(str`${share} right`, { id: 'report-share-right', desc: 'Holds the percentage of right answers.' });
}

function levelText(level: Level): string {
  const share = wholePercent(level.share);
  return level.answered > 0
    ? `${shareText(level)} (${rightOf(level)})`
    : msg(str`a mark of ${share}`, { desc: 'Holds a percentage.' });
}

function secondsText(value: number): string {
  const seconds = teacherI18n.number(value);
  return msg(str`${seconds} s`, { id: 'report-chart-seconds', desc: 'Seconds on a chart. As short as can be.' });
}

function charts({ marked }: Pupil): unknown {
  const weeks = weeksOf(marked);
  if (weeks.length === 0) return nothing;
  const shares = weeks.map(({ monday, share }) => ({ monday, value: share }));
  const times = weeks
    .map(week => ({ monday: week.monday, value: secondsOf(week) ?? NaN }))
    .filter(({ value }) => value >= 0);
  const longest = 2 * Math.max(1, Math.ceil(Math.max(...times.map(({ value }) => value)) / 2));
  const title = weeks.some(({ answered }) => answered === 0)
    ? msg('Right answers by week (the mark, where that is all there is)')
    : msg('Right answers by week');
  return html`
    <div class="charts">
      ${weekChart(title, shares, 1, wholePercent)}
      ${times.length > 0 ? weekChart(msg('Usual time for a right answer, by week'), times, longest, secondsText) : note(msg('Speed is not known: these results have no times.'))}
    </div>
  `;
}

/** How some facts went: "then 3 of 8 right, now 7 of 8 right". */
function scoresOf(then: readonly TimedCount[], now: readonly TimedCount[]): string {
  const [before, after] = [then, now].map(counts => rightOf(totalScore(counts)));
  if (then.length === 0)
    return msg(str`now ${after} right.`, { desc: 'Follows “Questions:”. Holds a score, “7 of 8”.' });
  if (now.length === 0)
    return msg(str`then ${before} right.`, {
      desc: 'Follows “Questions:”. “Then” is in the first weeks. Holds a score, “3 of 8”.',
    });
  return msg(str`then ${before} right, now ${after} right.`, {
    desc: 'Follows “Questions:”. “Then” is in the first weeks. Holds scores, “3 of 8”.',
  });
}

const titleThen = (title: string): string =>
  msg(str`${title}, then`, { desc: 'A caption: “Addition”, as it went in the first weeks.' });
const titleNow = (title: string): string => msg(str`${title}, now`, { desc: 'A caption: “Addition”, as it goes now.' });

/** The facts that are in no grid and no topic: the weakest of them, and how they all went. */
function otherFacts(then: readonly TimedCount[], now: readonly TimedCount[], title: string, most: number): unknown {
  if (then.length + now.length === 0) return nothing;
  return [most > 0 ? factTiles(now, titleNow(title), most) : nothing, note(labelled(title, scoresOf(then, now)))];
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
    html`<div class="pair">${hasThen ? factMap(grid, then, titleThen(gridName(grid))) : nothing}${factMap(grid, now, titleNow(gridName(grid)))}</div>`;
  return html`
    ${topics}
    <h3>${hasThen ? msg('Facts, then and now') : msg('Facts')}</h3>
    ${note(hasThen ? [msg(str`Then: ${daysOf(early)}.`, { desc: 'The dates of the first weeks.' }), ' '] : '', msg(str`Now: ${daysOf(late)}.`, { desc: 'The dates of the latest weeks.' }))}
    <div class="pairs ${blocks > 2 ? 'many' : blocks > 1 ? 'two' : ''}">${grids.map(pair)}</div>
    ${otherFacts(otherThen, otherNow, grids.length > 0 || hasTopics ? msg('Other questions') : msg('Questions'), hasTopics ? space.tilesBesideTopics : space.tiles)}
    ${legend(slowRuleText([pupil], slowAfter), then, now)}
  `;
}

/** A pupil's name, figures, charts, topics and fact grids. */
export function pupilSheet(pupil: Pupil, className: string): TemplateResult {
  const { tries, games, recent, trend, weaknesses, parts } = pupil;
  const first = levelOf(thenAndNow(parts)[0]);
  const played = plural(msg('{count, plural, one {# game} other {# games}}, {dates}'), {
    count: games,
    dates: daysOf(tries),
  });
  return html`
    <div id="sheet">
      <h2 id="pupil-name" tabindex="-1">${nameOf(pupil)}</h2>
      ${note(className && html`<bdi>${className}</bdi> · `, played)}
      <dl>
        ${first && html`<div><dt>${msg('At first', { desc: 'Over a pupil’s score in their first weeks.' })}</dt><dd>${shareText(first)}</dd></div>`}
        ${recent && html`<div><dt>${msg('Recently')}</dt><dd>${levelText(recent)}</dd></div>`}
        ${trend && html`<div><dt>${msg('Latest trend')}</dt><dd class="trend ${trend.direction}">${`${trendText(pupil)} ${trendDetail(pupil)}`.trim()}</dd></div>`}
        ${weaknesses.length > 0 ? html`<div class="next"><dt>${msg('Practise next')}</dt><dd>${chips(nextOf(pupil))}</dd></div>` : nothing}
      </dl>
      ${charts(pupil)} ${skills(pupil)}
      <p class="note print-only">${msg('From practice games that the pupil handed in. This sheet sums them up, and does not list each game.')}</p>
    </div>
  `;
}
