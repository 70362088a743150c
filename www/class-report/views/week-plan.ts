// The form in which a teacher chooses a week's tasks for each group.
import { msg, str } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { dayOf } from '../../../src/browser/days';
import { range } from '../../../src/engine/core/numbers';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { agesOf, topicLabel, topicsFor, yearOf, YEARS } from '../../../src/locales/teacher/topics';
import { button } from '../../shared/button';
import { languageName, languageNames } from '../../shared/language-names';
import { liveText } from '../../shared/page';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { changePlan, closePlan, needsKeeping, setPlannedWork } from '../page/week-actions';
import { writeShortDay } from '../report/days';
import { groupName } from '../report/listed-pupils';
import { savedTasks, topicTask } from '../report/tasks';
import { cellOf, latestWeek, MAX_TASKS, planFrom, rowsOf, type Audience, type WeekPlan } from '../report/weeks';
import { taskHeading, taskName } from '../report/work-names';
import { fieldOf, note, pupilsText, small } from './common';

/** The tasks on offer, by their labels, under each heading. */
type Choices = readonly (readonly [heading: string, tasks: readonly (readonly [task: string, label: string])[]])[];

function choicesFor({ tasks }: WeekPlan): Choices {
  const years = YEARS.map(year => {
    const topics = topicsFor(year).filter(id => yearOf(id) === year);
    return [msg(str`Ages ${agesOf(year)}`), topics.map(id => [topicTask(id), topicLabel(id)] as const)] as const;
  });
  const saved = savedTasks().map(
    ({ task, usedAt }) => [task, `${isolated(taskName(task))} (${writeShortDay(dayOf(usedAt))})`] as const,
  );
  // Last week's activity may have been made on another device, or removed since.
  const offered = new Set([...saved, ...years.flatMap(([, own]) => own)].map(([task]) => task));
  const others = [...new Set(Object.values(tasks))].flatMap(task =>
    task && !offered.has(task) ? [[task, taskName(task)] as const] : [],
  );
  return [[msg('My activities'), [...others, ...saved]] as const, ...years].filter(([, own]) => own.length > 0);
}

function taskField(plan: WeekPlan, cell: string, label: string, choices: Choices, page: ClassPage): TemplateResult {
  const task = plan.tasks[cell];
  const choose = (event: Event): void =>
    changePlan(page, { tasks: { ...plan.tasks, [cell]: fieldOf(event).value || undefined } });
  const options = guard([choices, task], () =>
    choices.map(
      ([heading, own]) =>
        html`<optgroup label=${heading}>${own.map(([value, name]) => html`<option value=${value} .selected=${live(value === task)}>${name}</option>`)}</optgroup>`,
    ),
  );
  return html`<label class="task">${label} <select @change=${choose}><option value="" .selected=${live(!task)}>${msg('No task')}</option>${options}</select></label>`;
}

function groupRow(plan: WeekPlan, group: Audience, count: number, choices: Choices, page: ClassPage): unknown {
  const daily = cellOf(group, MAX_TASKS);
  const toggle = (event: Event): void =>
    changePlan(page, { tasks: { ...plan.tasks, [daily]: fieldOf(event).checked ? '' : undefined } });
  const name = groupName(page.state.report.groupNames, group);
  const row = html`
    <fieldset>
      <legend><bdi>${name}</bdi>${small(pupilsText(count))}</legend>
      ${range(0, plan.places - 1).map(place => taskField(plan, cellOf(group, place), taskHeading(place), choices, page))}
      <label><input type="checkbox" .checked=${live(plan.tasks[daily] !== undefined)} @change=${toggle} /> ${teacherI18n.text('dailyTitle')}</label>
    </fieldset>
  `;
  return keyed(group, row);
}

function languageField({ lang }: WeekPlan, page: ClassPage): TemplateResult {
  const options = Object.entries({ en: languageName('en'), ...languageNames() }).map(
    ([tag, name]) => html`<option value=${tag} .selected=${live(tag === lang)}>${name}</option>`,
  );
  return html`<label>${msg('Pupils’ language')} <select @change=${(event: Event) => changePlan(page, { lang: fieldOf(event).value })}>${options}</select></label>`;
}

/** The form for a plan. */
export function planView(state: ClassState, plan: WeekPlan, page: ClassPage): TemplateResult {
  const { book, report, planFault } = state;
  const last = latestWeek(book, report);
  const isCorrection = last[0]?.week.id === plan.id;
  const choices = choicesFor(plan);
  const forAll = (event: Event): void => changePlan(page, { isForWholeClass: fieldOf(event).checked });
  const wholeClass = html`<label><input type="checkbox" .checked=${live(plan.isForWholeClass)} @change=${forAll} /> ${msg('The same for the whole class')}</label>`;
  return html`
    <div id="plan" role="group" aria-labelledby="plan-title">
      <h3 id="plan-title" tabindex="-1">${liveText(isCorrection ? msg('Correct this work') : msg('Set this week’s work'))}</h3>
      ${note(isCorrection ? msg('Marks and ticks stay. The link changes, so post it again.') : msg('Choose topics, or activities that you have made. Each task becomes one column of marks.'))}
      <p class="buttons">
        ${last.length > 0 && !isCorrection ? button(msg('Same as last week'), () => changePlan(page, planFrom(last, plan.id, plan.lang))) : nothing}
        ${report.register.some(({ group }) => group > 0) ? wholeClass : nothing}
      </p>
      ${[...rowsOf(plan, report.register)].map(([group, { length }]) => groupRow(plan, group, length, choices, page))}
      <p class="buttons">
        <button type="button" aria-disabled=${plan.places < MAX_TASKS ? nothing : 'true'} @click=${() => changePlan(page, { places: Math.min(MAX_TASKS, plan.places + 1) })}>${msg('Add a task')}</button>
        ${languageField(plan, page)}
      </p>
      ${needsKeeping(state) ? note(msg('Only this class knows whose each tile is, so it will be kept on this device. Anyone who uses this browser can read it.')) : nothing}
      <p class="fault" role="alert">${liveText(planFault)}</p>
      <p class="buttons">
        ${button(needsKeeping(state) ? msg('Keep the class and make the link') : msg('Make the link'), () => setPlannedWork(page), 'main')}
        ${button(msg('Cancel'), () => closePlan(page))}
      </p>
    </div>
  `;
}
