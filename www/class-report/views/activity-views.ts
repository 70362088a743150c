import { msg, str } from '@lit/localize';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { range } from '../../../src/engine/core/numbers';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import type { Correction } from '../../../src/storage/class/markbook';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { endingOf, extraTimeOf, triesOf, type PupilResult, type ReportedActivity } from '../report/activities';
import { setRemoved } from '../report/corrections';
import { writeDay, writeDays, writeShortDay } from '../report/days';
import { isSetFor, missingFrom } from '../report/handed-in';
import type { ClassReport } from '../report/report';
import { hasTimeChoice, paperOf, type Try } from '../report/tries';
import { commaList, describeEnding, describeTime, markRules, unmarkedTextsOf } from '../report/wording';
import { describeGroups } from '../report/work-names';
import {
  activityName,
  DASH,
  collapsible,
  markText,
  nameOf,
  namesOf,
  note,
  pupilsText,
  redrawnFor,
  rightOf,
  section,
  small,
} from './common';
import { questionTable } from './question-table';
import { activityTopics } from './topic-tables';
import { row, table, tableOfRows } from './table';
import { workButtons } from './work-dialogs';

/** How many activities the screen shows at a time. */
const PAGE_SIZE = 8;
/** Up to this many, every activity's table starts open. */
const ALL_OPEN = 4;
/** How many columns of marks fit across a sheet of paper. */
const COLUMNS_PER_PAGE = 7;
/** How many activities get their own table on paper. */
const MAX_PRINTED = 40;

const ON_PAPER = msg('on paper', { desc: 'After a mark' });

function shownActivities({ report: { activities }, skipped }: ClassState): readonly ReportedActivity[] {
  const end = Math.max(Math.min(PAGE_SIZE, activities.length), activities.length - skipped);
  return activities.slice(Math.max(0, end - PAGE_SIZE), end);
}

const markOf = (result: PupilResult): string => markText({ ...result, head: result.best.head });

const numbered = ({ number }: ReportedActivity): string => msg(str`Activity ${number}`);

/** A result's right answers, or its score on paper. */
function scoreOf(result: PupilResult): string {
  const paper = paperOf(result.best.result);
  return rightOf(paper ? { correct: paper.score, answered: paper.outOf } : result);
}

/** One of several tries: its mark and whether it was stopped, or a daily practice's right answers. */
function tryText(tried: Try): string {
  if (tried.practice) return rightOf(tried);
  if (paperOf(tried.result)) return `${markText(tried)} ${ON_PAPER}`;
  return tried.isCutShort ? `${markText(tried)} ${describeEnding(tried.head)}` : markText(tried);
}

function resultCell(result: PupilResult | undefined, isSet: boolean): unknown {
  if (!result) return isSet ? DASH : small(msg('not set', { desc: 'This work was not set for this pupil' }));
  const { best, tries } = result;
  const notes = [
    result.isCutShort ? [endingOf(result)] : [],
    paperOf(best.result) ? [ON_PAPER] : [],
    best.practice
      ? [rightOf(result)]
      : tries.length > 1
        ? [plural(msg('{count, plural, one {# try} other {# tries}}'), { count: tries.length })]
        : [],
    extraTimeOf(result).map(describeTime),
  ].flat();
  return notes.length > 0 ? [markOf(result), notes.map(small)] : markOf(result);
}

function marksTable({ pupils }: ClassReport, activities: readonly ReportedActivity[], page: ClassPage): TemplateResult {
  const link = (activity: ReportedActivity): TemplateResult => {
    const { number, key, title, seed, day } = activity;
    const expand = (): void => page.update({ expanded: { ...page.state.expanded, [key]: true } });
    const below = [title ? numbered(activity) : seed, writeShortDay(day)].filter(text => text !== null);
    return html`<a href="#activity-${number}" title=${activityName(activity)} @click=${expand}><bdi>${title ?? numbered(activity)}</bdi></a>${below.map(small)}`;
  };
  // Only the rows that a new result has changed are drawn again.
  const rows = repeat(
    pupils,
    ({ key }) => key,
    pupil => {
      const results = activities.map(activity => activity.results.get(pupil.key));
      const isSet = activities.map(activity => isSetFor(activity, pupil));
      const shown = results.flatMap(result => [result?.best, result?.tries.length]);
      return redrawnFor([pupil, ...shown, ...isSet], () =>
        row([nameOf(pupil), ...results.map((result, i) => resultCell(result, isSet[i]))]),
      );
    },
  );
  return tableOfRows(
    msg('Best marks'),
    [msg('Pupil'), ...activities.map(activity => keyed(activity, link(activity)))],
    rows,
  );
}

function pager(state: ClassState, page: ClassPage): unknown {
  const { length } = state.report.activities;
  if (length <= PAGE_SIZE) return nothing;
  const shown = shownActivities(state);
  const [first, last] = [shown[0].number, shown[shown.length - 1].number];
  const step = (label: string, by: number, isPossible: boolean): TemplateResult => {
    const turn = (): void => page.update({ skipped: Math.max(0, length - last + by) });
    return html`<button type="button" aria-disabled=${isPossible ? nothing : 'true'} @click=${() => isPossible && turn()}>${label}</button>`;
  };
  return html`<p class="buttons screen-only">${step(msg('Earlier', { desc: 'Shows earlier activities' }), PAGE_SIZE, first > 1)}${step(msg('Later', { desc: 'Shows later activities' }), -PAGE_SIZE, last < length)} ${liveText(msg(str`Activities ${first} to ${last} of ${length}`))}</p>`;
}

/** Pupils by activities. Paper gets every activity, in as many tables as that takes. */
export function marksSection(state: ClassState, page: ClassPage): unknown {
  const { report, isPrinting } = state;
  const { activities } = report;
  if (activities.length < 2 || report.pupils.length === 0) return nothing;
  const sheets = isPrinting
    ? range(0, Math.ceil(activities.length / COLUMNS_PER_PAGE) - 1).map(i =>
        activities.slice(i * COLUMNS_PER_PAGE, (i + 1) * COLUMNS_PER_PAGE),
      )
    : [shownActivities(state)];
  return section(
    'marks',
    msg('Best marks'),
    note(msg('A column for each activity, oldest first.')),
    pager(state, page),
    sheets.map(some => marksTable(report, some, page)),
  );
}

function resultsTable({ pupils }: ClassReport, activity: ReportedActivity): TemplateResult {
  const { game, practice, results } = activity;
  const isTimed = game !== null && !practice && hasTimeChoice(game);
  const hasEnding = game !== null && !practice;
  const header = [
    ...[msg('Pupil'), ...(unmarkedTextsOf(game)?.columns ?? [practice ? msg('Mark') : msg('Best mark'), msg('Right')])],
    ...(hasEnding ? [msg('Ending')] : []),
    ...[
      practice ? msg('Practices') : msg('Tries'),
      ...(isTimed ? [msg('Extra time'), msg('Pauses')] : []),
      msg('Date'),
    ],
  ];
  const cellsOf = (result: PupilResult): unknown[] => {
    const { best, tries } = result;
    const pauses = tries.reduce((sum, { head }) => sum + (head?.pauses ?? 0), 0);
    return [
      ...[markOf(result), scoreOf(result), ...(hasEnding ? [paperOf(best.result) ? ON_PAPER : endingOf(result)] : [])],
      tries.length > 1
        ? [teacherI18n.number(tries.length), small(`(${commaList(tries.map(tryText))})`)]
        : teacherI18n.number(1),
      ...(isTimed
        ? [commaList(extraTimeOf(result).map(describeTime)) || DASH, pauses ? teacherI18n.number(pauses) : DASH]
        : []),
      writeDay(best.day),
    ];
  };
  const rows = pupils
    .filter(({ key }) => results.has(key))
    .map(pupil => [nameOf(pupil), ...cellsOf(results.get(pupil.key) as PupilResult)]);
  return table(numbered(activity), header, rows);
}

function askToRemove(activity: ReportedActivity, page: ClassPage): void {
  const [tries, name] = [triesOf(activity), isolated(activityName(activity))];
  const count = tries.length;
  const withdrawn: Correction = activity.work ? [[`remove:${activity.work.id}`, 'removed']] : [];
  const question =
    count > 0
      ? plural(msg('Remove the {count, plural, one {# result} other {# results}} of “{name}” from the report?'), {
          count,
          name,
        })
      : msg(str`Remove “${name}” from the report?`);
  const done =
    count > 0 ? plural(msg('{count, plural, one {# result removed.} other {# results removed.}}'), { count }) : '';
  page.ask(question, msg('Remove'), () => page.decide([...setRemoved(tries, true), ...withdrawn], done));
}

/** The line under an activity's name. A week's task has its groups in its settings. */
function detailsOf(
  { title, settings, seed, firstDay, lastDay, work, practice }: ReportedActivity,
  { report }: ClassState,
): string {
  const groups = work && (practice || !work.week) && describeGroups(work, report.groupNames);
  return [
    writeDays(firstDay, lastDay),
    title && settings,
    seed !== null && msg(str`seed “${isolated(seed)}”`),
    groups && msg(str`Set for: ${groups}`, { desc: 'A list of groups of pupils' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function activityBlock(state: ClassState, activity: ReportedActivity, page: ClassPage): TemplateResult {
  const { report } = state;
  const { number, key, results, differsFrom } = activity;
  const content = (): unknown => {
    const missing = activity.practice === 'free' ? [] : missingFrom(report, activity);
    const remove = button(msg('Remove this activity'), () => askToRemove(activity, page), 'quiet');
    return [
      results.size > 0 ? resultsTable(report, activity) : nothing,
      missing.length > 0 && differsFrom === undefined ? note(msg(str`No result from: ${namesOf(missing)}.`)) : nothing,
      activityTopics(activity, page),
      questionTable(activity, page),
      html`<p class="buttons screen-only">${workButtons(state, activity, page)} ${remove}</p>`,
    ];
  };
  const warning = msg(
    str`This pupil alone played the seed of activity ${differsFrom} with other settings. The link may have been edited.`,
  );
  return html`
    <div id="activity-${number}" class="activity">
      <h3><span>${number}.</span> <bdi>${activityName(activity)}</bdi></h3>
      ${note(detailsOf(activity, state))} ${differsFrom === undefined ? nothing : html`<p class="warning">${warning}</p>`}
      ${collapsible(page, key, pupilsText(results.size), content, report.activities.length <= ALL_OPEN)}
    </div>
  `;
}

/** Each activity on screen, with every pupil's tries. */
export function activitiesSection(state: ClassState, page: ClassPage): unknown {
  const { activities } = state.report;
  if (activities.length === 0) return nothing;
  const shown = state.isPrinting ? activities.slice(-MAX_PRINTED) : shownActivities(state);
  const [first, last] = [shown[0].number, shown[shown.length - 1].number];
  const leftOut = msg(str`Only activities ${first} to ${last} of ${activities.length} are listed here.`);
  const elsewhere = state.isPrinting
    ? msg('The others’ marks are under “Best marks”, and their details in the CSV files.')
    : msg('Turn to the others under “Best marks”.');
  const rules = [
    msg('Games with the same title and settings, and the same seed where pupils share one.'),
    markRules(),
    msg('A week of daily practice is marked on all its answers.'),
  ];
  return section(
    'activities',
    msg('Activities'),
    note(rules.join(' ')),
    shown.length < activities.length ? note(html`<strong>${leftOut} ${elsewhere}</strong>`) : nothing,
    shown.map(activity => activityBlock(state, activity, page)),
  );
}
