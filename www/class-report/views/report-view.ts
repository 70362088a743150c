import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { wholeTopicOf } from '../../../src/engine/reports/skills';
import { layoutOf, type Layout } from '../../../src/engine/reports/topic-layout';
import { counted } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import { cached } from '../markbook/cached';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { setRemoved } from '../report/corrections';
import { writeDay } from '../report/days';
import { addedUp, type FactCounts } from '../report/fact-counts';
import { senderOf } from '../report/people';
import { PERIOD_DAYS } from '../report/periods';
import type { ClassReport, Need } from '../report/report';
import { tryName } from '../report/titles';
import { kindsOf, writeSkill } from '../report/wording';
import { activitiesSection, marksSection } from './activity-views';
import { factMap, gridName, isTable } from './fact-map';
import { countsIn, factTiles, legend, slowRuleText } from './marks';
import { practiceButtons } from './personal-sheets';
import { collapsible, markText, nameOf, namesOf, note, section } from './common';
import { pupilsSection } from './pupils-table';
import { table } from './table';
import { topicTable } from './topic-tables';
import { typeset } from './typeset';

const FIRST_NEEDS = 12;
const MAX_TILES = 100;

/** The class's answers to each skill, and how they are laid out. */
const classSkills = cached(({ pupils, activities }: ClassReport): Layout & { factCounts: FactCounts } => {
  const factCounts = addedUp(pupils.map(pupil => pupil.factCounts));
  const lastDay = activities.at(-1)?.lastDay ?? 0;
  const recent = activities.filter(activity => lastDay - activity.lastDay < PERIOD_DAYS);
  const records = recent.flatMap(({ results: [[, { best }]] }) => best.head ?? []);
  return { factCounts, ...layoutOf([...factCounts.values()], records) };
});

function topicsSection({ report }: ClassState, page: ClassPage): unknown {
  if (!classSkills(report).listsTopics) return nothing;
  const title = 'The class’s topics';
  const allCounts = report.pupils.map(pupil => pupil.factCounts);
  return section(
    'topics',
    title,
    note('Each pupil’s latest answers in each topic, added up, the weakest first.'),
    topicTable(title, allCounts, page, false),
  );
}

function factsSection(report: ClassReport): unknown {
  const { pupils, slowAfter } = report;
  const { factCounts, grids } = classSkills(report);
  if (grids.length === 0) return nothing;
  return section(
    'facts',
    'The class’s facts',
    note('The answers behind each pupil’s “Practise next”, right ones too, added up.'),
    html`<div class="grids">${grids.filter(isTable).map(grid => factMap(grid, factCounts, gridName(grid)))}</div>`,
    grids
      .filter(grid => !isTable(grid))
      .map(grid => factTiles(countsIn([grid], factCounts), gridName(grid), MAX_TILES)),
    legend(slowRuleText(pupils, slowAfter), factCounts),
  );
}

const hasTopic = (needs: readonly Need[]): boolean => needs.some(({ skill }) => wholeTopicOf(skill));

function needsTable(label: string, needs: readonly Need[]): TemplateResult {
  return table(
    label,
    [hasTopic(needs) ? 'Topic or fact' : 'Fact', 'Pupils', 'Who'],
    needs.map(({ skill, pupils }) => [
      wholeTopicOf(skill) ? html`<span class="topic">${writeSkill(skill)}</span>` : typeset(writeSkill(skill)),
      pupils.length,
      namesOf(pupils),
    ]),
  );
}

function needsSection({ report }: ClassState, page: ClassPage): unknown {
  const { needs } = report;
  if (needs.length === 0) return nothing;
  const kinds = kindsOf(needs.map(({ skill }) => skill));
  const title = `Who needs which ${kinds}`;
  const others = needs.slice(FIRST_NEEDS);
  const more = hasTopic(others) ? `${others.length} more` : counted(others.length, 'more fact');
  return section(
    'needs',
    title,
    note(`The ${kinds} that each pupil now misses or is slow at, the most widely needed first.`),
    practiceButtons(report, page),
    needsTable(title, needs.slice(0, FIRST_NEEDS)),
    others.length > 0 ? collapsible(page, 'needs', more, () => needsTable(more, others)) : nothing,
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
  return html`<section id="removed">${collapsible(page, 'removed', count, content)}</section>`;
}

/** The report's tables and fact grids. */
export function reportView(state: ClassState, page: ClassPage): TemplateResult {
  const { report, skipped, isPrinting, expanded } = state;
  // Expanding one part does not recreate the others, so the focus stays where it is.
  const guarded = (draw: typeof needsSection): unknown =>
    guard([report, skipped, isPrinting, expanded], () =>
      keyed(report, keyed(`${skipped} ${isPrinting}`, draw(state, page))),
    );
  const isEmpty = report.pupils.length === 0 && report.absent.length === 0;
  return html`
    <p class="caution" ?hidden=${report.pupils.length === 0}>
      <strong>Results are self-reported.</strong> Pupils type their own names and can edit their files. Use this to plan practice, not as proof.
    </p>
    ${guard([report], () => (isEmpty ? nothing : pupilsSection(report, page)))}
    ${guard([report, skipped, isPrinting], () => marksSection(state, page))} ${guarded(topicsSection)}
    ${guard([report], () => factsSection(report))}
    ${[needsSection, activitiesSection, removedSection].map(guarded)}
  `;
}
