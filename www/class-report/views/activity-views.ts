import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { range } from '../../../src/engine/core/numbers';
import { counted } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { endingOf, extraTimeOf, type PupilResult, type ReportedActivity } from '../report/activities';
import { setRemoved } from '../report/corrections';
import { writeDay, writeDays, writeShortDay } from '../report/days';
import { missingFrom } from '../report/handed-in';
import type { ClassReport } from '../report/report';
import { hasTimeChoice, type Try } from '../report/tries';
import { describeEnding, describeTime, markRules, unmarkedTextsOf } from '../report/wording';
import {
  activityName,
  DASH,
  collapsible,
  markText,
  nameOf,
  namesOf,
  note,
  redrawnFor,
  rightOf,
  section,
  small,
} from './common';
import { questionTable } from './question-table';
import { activityTopics } from './topic-tables';
import { row, table, tableOfRows } from './table';

/** How many activities the screen shows at a time. */
const PAGE_SIZE = 8;
/** Up to this many, every activity's table starts open. */
const ALL_OPEN = 4;
/** How many columns of marks fit across a sheet of paper. */
const COLUMNS_PER_PAGE = 7;
/** How many activities get their own table on paper. */
const MAX_PRINTED = 40;

function shownActivities({ report: { activities }, skipped }: ClassState): readonly ReportedActivity[] {
  const end = Math.max(Math.min(PAGE_SIZE, activities.length), activities.length - skipped);
  return activities.slice(Math.max(0, end - PAGE_SIZE), end);
}

const markOf = (result: PupilResult): string => markText({ ...result, head: result.best.head });

/** One of several tries: its mark and whether it was stopped, or a daily practice's right answers. */
function tryText(tried: Try): string {
  if (tried.practice) return rightOf(tried);
  return tried.isCutShort ? `${markText(tried)} ${describeEnding(tried.head)}` : markText(tried);
}

function resultCell(result: PupilResult | undefined): unknown {
  if (!result) return DASH;
  const { best, tries } = result;
  const notes = [
    result.isCutShort ? [endingOf(result)] : [],
    best.practice ? [rightOf(result)] : tries.length > 1 ? [`${tries.length} tries`] : [],
    extraTimeOf(result).map(describeTime),
  ].flat();
  return notes.length > 0 ? [markOf(result), notes.map(small)] : markOf(result);
}

function marksTable({ pupils }: ClassReport, activities: readonly ReportedActivity[], page: ClassPage): TemplateResult {
  const link = (activity: ReportedActivity): TemplateResult => {
    const { number, key, title, seed, day } = activity;
    const expand = (): void => page.update({ expanded: { ...page.state.expanded, [key]: true } });
    const below = [title ? `Activity ${number}` : seed, writeShortDay(day)].filter(text => text !== null);
    return html`<a href="#activity-${number}" title=${activityName(activity)} @click=${expand}><bdi>${title ?? `Activity ${number}`}</bdi></a>${below.map(small)}`;
  };
  // Only the rows that a new result has changed are drawn again.
  const rows = repeat(
    pupils,
    ({ key }) => key,
    pupil => {
      const results = activities.map(activity => activity.results.get(pupil.key));
      const shown = results.flatMap(result => [result?.best, result?.tries.length]);
      return redrawnFor([pupil, ...shown], () => row([nameOf(pupil), ...results.map(resultCell)]));
    },
  );
  return tableOfRows('Best marks', ['Pupil', ...activities.map(activity => keyed(activity, link(activity)))], rows);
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
  return html`<p class="buttons screen-only">${step('Earlier', PAGE_SIZE, first > 1)}${step('Later', -PAGE_SIZE, last < length)} ${liveText(`Activities ${first} to ${last} of ${length}`)}</p>`;
}

/** Pupils by activities. Paper gets every activity, in as many tables as that takes. */
export function marksSection(state: ClassState, page: ClassPage): unknown {
  const { report, isPrinting } = state;
  const { activities } = report;
  if (activities.length < 2) return nothing;
  const sheets = isPrinting
    ? range(0, Math.ceil(activities.length / COLUMNS_PER_PAGE) - 1).map(i =>
        activities.slice(i * COLUMNS_PER_PAGE, (i + 1) * COLUMNS_PER_PAGE),
      )
    : [shownActivities(state)];
  return section(
    'marks',
    'Best marks',
    note('A column for each activity, oldest first.'),
    pager(state, page),
    sheets.map(some => marksTable(report, some, page)),
  );
}

function resultsTable({ pupils }: ClassReport, { number, game, practice, results }: ReportedActivity): TemplateResult {
  const isTimed = game !== null && !practice && hasTimeChoice(game);
  const hasEnding = game !== null && !practice;
  const header = [
    ...['Pupil', ...(unmarkedTextsOf(game)?.columns ?? [practice ? 'Mark' : 'Best mark', 'Right'])],
    ...(hasEnding ? ['Ending'] : []),
    ...[practice ? 'Practices' : 'Tries', ...(isTimed ? ['Extra time', 'Pauses'] : []), 'Date'],
  ];
  const cellsOf = (result: PupilResult): unknown[] => {
    const { best, tries } = result;
    const pauses = tries.reduce((sum, { head }) => sum + (head?.pauses ?? 0), 0);
    return [
      ...[markOf(result), rightOf(result), ...(hasEnding ? [endingOf(result)] : [])],
      tries.length > 1 ? [tries.length, small(`(${tries.map(tryText).join(', ')})`)] : 1,
      ...(isTimed ? [extraTimeOf(result).map(describeTime).join(', ') || DASH, pauses || DASH] : []),
      writeDay(best.day),
    ];
  };
  const rows = pupils
    .filter(({ key }) => results.has(key))
    .map(pupil => [nameOf(pupil), ...cellsOf(results.get(pupil.key) as PupilResult)]);
  return table(`Activity ${number}`, header, rows);
}

function activityBlock({ report }: ClassState, activity: ReportedActivity, page: ClassPage): TemplateResult {
  const { number, key, title, settings, seed, results, firstDay, lastDay, differsFrom } = activity;
  const name = activityName(activity);
  const remove = (): void => {
    const tries = [...results.values()].flatMap(result => result.tries);
    const count = counted(tries.length, 'result');
    page.ask(`Remove the ${count} of “${name}” from the report?`, 'Remove', () =>
      page.decide(setRemoved(tries, true), `${count} removed.`),
    );
  };
  const content = (): unknown => {
    const missing = activity.practice === 'free' ? [] : missingFrom(report, activity);
    return [
      resultsTable(report, activity),
      missing.length > 0 && differsFrom === undefined ? note(`No result from: ${namesOf(missing)}.`) : nothing,
      activityTopics(activity, page),
      questionTable(activity, page),
      html`<p class="screen-only">${button('Remove this activity', remove, 'quiet')}</p>`,
    ];
  };
  const details = [writeDays(firstDay, lastDay), title && settings, seed !== null && `seed “${isolated(seed)}”`].filter(
    Boolean,
  );
  const warning = `This pupil alone played the seed of activity ${differsFrom} with other settings. The link may have been edited.`;
  return html`
    <div id="activity-${number}" class="activity">
      <h3><span>${number}.</span> <bdi>${name}</bdi></h3>
      ${note(details.join(' · '))} ${differsFrom === undefined ? nothing : html`<p class="warning">${warning}</p>`}
      ${collapsible(page, key, counted(results.size, 'pupil'), content, report.activities.length <= ALL_OPEN)}
    </div>
  `;
}

/** Each activity on screen, with every pupil's tries. */
export function activitiesSection(state: ClassState, page: ClassPage): unknown {
  const { activities } = state.report;
  if (activities.length === 0) return nothing;
  const shown = state.isPrinting ? activities.slice(-MAX_PRINTED) : shownActivities(state);
  const leftOut = `Only activities ${shown[0].number} to ${shown[shown.length - 1].number} of ${activities.length} are listed here. `;
  const elsewhere = state.isPrinting
    ? 'The others’ marks are under “Best marks”, and their details in the CSV files.'
    : 'Turn to the others under “Best marks”.';
  return section(
    'activities',
    'Activities',
    note(
      `Games with the same title and settings, and the same seed where pupils share one. ${markRules()} A week of daily practice is marked on all its answers.`,
    ),
    shown.length < activities.length ? note(html`<strong>${leftOut}${elsewhere}</strong>`) : nothing,
    shown.map(activity => activityBlock(state, activity, page)),
  );
}
