import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { factGrids } from '../../../src/engine/reports/fact-grid';
import { counted } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { setRemoved } from '../report/corrections';
import { writeDay } from '../report/days';
import { addedUp, asTally } from '../report/fact-standing';
import { PERIOD_DAYS, RECENT } from '../report/periods';
import { HELP_ACCURACY, HELP_MARK, weeksOf } from '../report/progress';
import { NEXT_FACTS, type Pupil } from '../report/pupils';
import { averageMarkOf, type ClassReport, type Need } from '../report/report';
import { senderOf } from '../report/roster';
import { writeFact } from '../report/wording';
import { activitiesSection, marksSection } from './activity-views';
import { sparkline, trendText } from './charts';
import { factTable, gridName, legend } from './fact-grids';
import { practiceButtons } from './personal-sheets';
import {
  chips,
  DASH,
  folding,
  markText,
  nameOf,
  namesOf,
  note,
  percent,
  redrawnFor,
  rightOf,
  section,
  small,
  tryName,
} from './pieces';
import { row, table, tableOfRows } from './table';

const FIRST_NEEDS = 12;

const HELP_RULE =
  `A pupil needs help when under ${percent(HELP_ACCURACY)} of their recent answers are right, or their recent ` +
  `finished games average a mark under ${percent(HELP_MARK)}.`;

const RECENT_RULES =
  `Recent answers are those of a pupil’s latest games, back to ${RECENT.enough} answers. Games from a week or more ` +
  `before count only up to ${RECENT.fewest}. The trend compares them with the four weeks of play before. “Practise next” ` +
  'has the facts that were missed or slow when last asked, from the pupil’s latest week of each operation, up to four weeks back.';

function recentCell({ recent, help, recentMark }: Pupil): unknown {
  if (!recent) return DASH;
  const isLow = help === 'accuracy' || (help === 'mark' && recent.answered === 0);
  return [
    isLow ? html`<strong>${percent(recent.share)}</strong>` : percent(recent.share),
    small(recent.answered > 0 ? rightOf(recent) : 'mark only'),
    help && !isLow ? html` <strong>mark ${percent(recentMark ?? 0)}</strong>` : nothing,
  ];
}

function pupilRow(pupil: Pupil, mark: number | null, page: ClassPage): TemplateResult {
  const { key, help, trend, weakFacts, games, drills, tries, marked } = pupil;
  return row([
    [
      html`<button type="button" class="link" data-pupil=${key} @click=${() => page.showPupil(key)}>${nameOf(pupil)}</button>`,
      help && html` <span class="flag">Needs help</span>`,
    ],
    recentCell(pupil),
    html`<span class="trend ${trend ?? ''}">${sparkline(weeksOf(marked))}${trendText(pupil)}</span>`,
    mark === null ? DASH : percent(mark),
    [
      games,
      drills > 0 ? ` and ${counted(drills, 'drill')}` : nothing,
      small(`last on ${writeDay(tries[tries.length - 1].day)}`),
    ],
    chips(weakFacts.slice(0, NEXT_FACTS)),
  ]);
}

function pupilsSection({ report }: ClassState, page: ClassPage): TemplateResult {
  const { pupils, absent } = report;
  const rows = repeat(
    pupils,
    ({ key }) => key,
    pupil => {
      const mark = averageMarkOf(report, pupil);
      return redrawnFor([pupil, mark], () => pupilRow(pupil, mark, page));
    },
  );
  return section(
    'pupils',
    'Pupils',
    note(HELP_RULE, html`<span class="screen-only"> Press a name for that pupil’s page.</span>`),
    tableOfRows('Pupils', ['Pupil', 'Recently right', 'Trend', 'Average mark', 'Games', 'Practise next'], rows),
    redrawnFor([namesOf(absent)], () =>
      absent.length > 0 ? note(`No results yet from: ${namesOf(absent)}.`) : nothing,
    ),
    note(RECENT_RULES),
  );
}

function factsSection({ pupils, activities }: ClassReport): unknown {
  const standing = addedUp(pupils.map(pupil => pupil.standing));
  if (standing.size === 0) return nothing;
  const lastDay = activities[activities.length - 1].lastDay;
  const recent = activities.filter(activity => lastDay - activity.lastDay < PERIOD_DAYS);
  const records = recent.flatMap(({ results: [[, { best }]] }) => best.head ?? []);
  const grids = factGrids(asTally(standing), records).map(grid => factTable(grid, standing, gridName(grid)));
  return section(
    'facts',
    'The class’s facts',
    note('The answers behind each pupil’s “Practise next”, right ones too, added up.'),
    html`<div class="grids">${grids}</div>`,
    legend(standing),
  );
}

function needsTable(label: string, needs: readonly Need[]): TemplateResult {
  return table(
    label,
    ['Fact', 'Pupils', 'Who'],
    needs.map(({ fact, pupils }) => [writeFact(fact), pupils.length, namesOf(pupils)]),
  );
}

function needsSection({ report }: ClassState, page: ClassPage): unknown {
  const { needs } = report;
  if (needs.length === 0) return nothing;
  const title = 'Who needs which facts';
  const others = needs.slice(FIRST_NEEDS);
  const more = counted(others.length, 'more fact');
  return section(
    'needs',
    title,
    note('The facts that each pupil now misses or is slow at, the most widely needed first.'),
    practiceButtons(report, page),
    needsTable(title, needs.slice(0, FIRST_NEEDS)),
    others.length > 0 ? folding(page, 'needs', more, () => needsTable(more, others)) : nothing,
  );
}

function removedSection({ report: { removed }, isPrinting }: ClassState, page: ClassPage): unknown {
  if (removed.length === 0) return nothing;
  const count = counted(removed.length, 'removed result');
  if (isPrinting) return note(`This report leaves out ${count}.`);
  const rows = (): unknown[][] =>
    removed.map(tried => [
      nameOf(senderOf(tried.result)),
      writeDay(tried.day),
      tryName(tried),
      markText(tried),
      button('Put back', () => page.decide(setRemoved([tried], false), 'The result is back in the report.'), 'quiet'),
    ]);
  const content = (): unknown => [
    table(count, ['Pupil', 'Date', 'Activity', 'Mark', 'Undo'], rows()),
    html`<p>${button('Put all back', () => page.decide(setRemoved(removed, false)))}</p>`,
  ];
  return html`<section id="removed">${folding(page, 'removed', count, content)}</section>`;
}

/** The report's tables and fact grids. */
export function reportView(state: ClassState, page: ClassPage): TemplateResult {
  const { report, skipped, isPrinting, unfolded } = state;
  // Opening a folded part keeps the rest, and so the focus, where it is.
  const folded = (draw: typeof needsSection): unknown =>
    guard([report, skipped, isPrinting, unfolded], () =>
      keyed(report, keyed(`${skipped} ${isPrinting}`, draw(state, page))),
    );
  const isEmpty = report.pupils.length === 0 && report.absent.length === 0;
  return html`
    <p class="caution" ?hidden=${report.pupils.length === 0}>
      <strong>Results are self-reported.</strong> Pupils type their own names and can edit their files. Use this to plan practice, not as proof.
    </p>
    ${guard([report], () => (isEmpty ? nothing : pupilsSection(state, page)))}
    ${guard([report, skipped, isPrinting], () => marksSection(state, page))} ${guard([report], () => factsSection(report))}
    ${[needsSection, activitiesSection, removedSection].map(folded)}
  `;
}
