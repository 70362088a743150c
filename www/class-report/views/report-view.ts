import { msg } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { wholeTopicOf } from '../../../src/engine/reports/skills';
import { layoutOf, type Layout } from '../../../src/engine/reports/topic-layout';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import { cached } from '../markbook/cached';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { samplesOf } from '../report/activities';
import { setRemoved } from '../report/corrections';
import { writeDay } from '../report/days';
import { addedUp, type FactCounts } from '../report/fact-counts';
import { senderOf } from '../report/people';
import { PERIOD_DAYS } from '../report/periods';
import type { ClassReport, Need } from '../report/report';
import { tryName } from '../report/titles';
import { kindsOf, writeSkill, type SkillKinds } from '../report/wording';
import { activitiesSection, marksSection } from './activity-views';
import { factMap, gridName, isTable } from './fact-map';
import { countsIn, factTiles, legend, slowRuleText } from './marks';
import { practiceButtons } from './personal-sheets';
import { collapsible, markText, moreText, nameOf, namesOf, note, section } from './common';
import { pupilsSection } from './pupils-table';
import { table } from './table';
import { topicTable } from './topic-tables';
import { typeset } from './typeset';

const FIRST_NEEDS = 12;
const MAX_TILES = 100;

const NEEDS_TEXTS: Record<SkillKinds, [title: string, about: string]> = {
  facts: [
    msg('Who needs which facts'),
    msg('The facts that each pupil now misses or is slow at, the most widely needed first.'),
  ],
  topics: [
    msg('Who needs which topics'),
    msg('The topics that each pupil now misses or is slow at, the most widely needed first.'),
  ],
  both: [
    msg('Who needs which topics and facts'),
    msg('The topics and facts that each pupil now misses or is slow at, the most widely needed first.'),
  ],
};

/** The class's answers to each skill, and how they are laid out. */
const classSkills = cached(({ pupils, activities }: ClassReport): Layout & { factCounts: FactCounts } => {
  const factCounts = addedUp(pupils.map(pupil => pupil.factCounts));
  const lastDay = activities.at(-1)?.lastDay ?? 0;
  const recent = activities.filter(activity => lastDay - activity.lastDay < PERIOD_DAYS);
  const records = recent.flatMap(samplesOf).flatMap(({ head }) => head ?? []);
  return { factCounts, ...layoutOf([...factCounts.values()], records) };
});

function topicsSection({ report }: ClassState, page: ClassPage): unknown {
  if (!classSkills(report).listsTopics) return nothing;
  const title = msg('The class’s topics');
  const allCounts = report.pupils.map(pupil => pupil.factCounts);
  return section(
    'topics',
    title,
    note(msg('Each pupil’s latest answers in each topic, added up, the weakest first.')),
    topicTable('class topics', title, allCounts, page, false),
  );
}

function factsSection(report: ClassReport): unknown {
  const { pupils, slowAfter } = report;
  const { factCounts, grids } = classSkills(report);
  if (grids.length === 0) return nothing;
  return section(
    'facts',
    msg('The class’s facts'),
    note(msg('The answers behind each pupil’s “Practise next”, right ones too, added up.')),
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
    [hasTopic(needs) ? msg('Topic or fact') : msg('Fact'), msg('Pupils'), msg('Who')],
    needs.map(({ skill, pupils }) => [
      wholeTopicOf(skill) ? html`<span class="topic">${writeSkill(skill)}</span>` : typeset(writeSkill(skill)),
      teacherI18n.number(pupils.length),
      namesOf(pupils),
    ]),
  );
}

function needsSection({ report }: ClassState, page: ClassPage): unknown {
  const { needs } = report;
  if (needs.length === 0) return nothing;
  const [title, about] = NEEDS_TEXTS[kindsOf(needs.map(({ skill }) => skill))];
  const others = needs.slice(FIRST_NEEDS);
  const more = hasTopic(others)
    ? moreText(others.length)
    : plural(msg('{count, plural, one {# more fact} other {# more facts}}'), { count: others.length });
  return section(
    'needs',
    title,
    note(about),
    practiceButtons(report, page),
    needsTable(title, needs.slice(0, FIRST_NEEDS)),
    others.length > 0 ? collapsible(page, 'needs', more, () => needsTable(more, others)) : nothing,
  );
}

function removedSection({ report: { removed }, isPrinting }: ClassState, page: ClassPage): unknown {
  if (removed.length === 0) return nothing;
  const count = removed.length;
  if (isPrinting)
    return note(
      plural(msg('This report leaves out {count, plural, one {# removed result} other {# removed results}}.'), {
        count,
      }),
    );
  const title = plural(msg('{count, plural, one {# removed result} other {# removed results}}'), { count });
  const rows = (): unknown[][] =>
    removed.map(tried => [
      nameOf(senderOf(tried.result)),
      writeDay(tried.day),
      html`<bdi>${tryName(tried)}</bdi>`,
      markText(tried),
      button(
        msg('Put back'),
        () => page.decide(setRemoved([tried], false), msg('The result is back in the report.')),
        'quiet',
      ),
    ]);
  const content = (): unknown => [
    table(title, [msg('Pupil'), msg('Date'), msg('Activity'), msg('Mark'), msg('Undo')], rows()),
    html`<p>${button(msg('Put all back'), () => page.decide(setRemoved(removed, false)))}</p>`,
  ];
  return html`<section id="removed">${collapsible(page, 'removed', title, content)}</section>`;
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
      <strong>${msg('Results are self-reported.')}</strong> ${msg('Pupils type their own names and can edit their files. Use this to plan practice, not as proof.')}
    </p>
    ${guard([report], () => (isEmpty ? nothing : pupilsSection(report, page)))}
    ${guard([report, skipped, isPrinting], () => marksSection(state, page))} ${guarded(topicsSection)}
    ${guard([report], () => factsSection(report))}
    ${[needsSection, activitiesSection, removedSection].map(guarded)}
  `;
}
