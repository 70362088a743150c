// Who has not handed in one activity. It stands on the page and beside the camera.
import { msg, str } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plural } from '../../../src/locales/teacher/language';
import { liveText } from '../../shared/page';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import type { ReportedActivity } from '../report/activities';
import { writeDay } from '../report/days';
import { selectedActivity, missingFrom } from '../report/handed-in';
import { activityName, nameOf, note, redrawnFor } from './common';
import { workButtons } from './work-dialogs';

/** Says how many results belong to nobody yet. */
export function waitingText(count: number): string {
  return plural(msg('{count, plural, one {# result waits} other {# results wait}} under “Whose is this?”.'), { count });
}

function picker({ report, pickedActivity }: ClassState, shown: ReportedActivity, page: ClassPage): TemplateResult {
  const labelOf = (activity: ReportedActivity): string =>
    `${writeDay(activity.day)} · ${isolated(activityName(activity))}`;
  const option = (value: string, label: string, isSelected: boolean): TemplateResult =>
    html`<option value=${value} .selected=${live(isSelected)}>${liveText(label)}</option>`;
  const pick = ({ target }: Event): void =>
    page.update({ pickedActivity: (target as HTMLSelectElement).value || null });
  const latest = selectedActivity(report, null) as ReportedActivity;
  // A year has hundreds, so only the options that have changed are drawn again.
  const options = guard([report, pickedActivity], () =>
    repeat(
      [...report.activities].reverse(),
      ({ key }) => key,
      each => option(each.key, labelOf(each), pickedActivity !== null && each === shown),
    ),
  );
  return html`<label class="picker">${msg('Activity')} <select @change=${pick}>${option('', msg(str`Latest: ${labelOf(latest)}`, { desc: 'The newest activity' }), pickedActivity === null)}${options}</select></label>`;
}

function missingList({ report }: ClassState, activity: ReportedActivity | undefined): TemplateResult {
  const missing = missingFrom(report, activity);
  const hasList = report.roster.listed.length > 0;
  if (!hasList && missing.length === 0) return note(msg('Add a class list to see who is still missing.'));
  const waiting = [...(activity?.results.values() ?? [])].filter(({ best }) => report.waiting.includes(best)).length;
  return html`
    <h3>${msg(str`Still missing: ${missing.length}`, { desc: 'How many pupils have not handed in' })}</h3>
    <ul class="missing chips">${missing.map(person => html`<li>${nameOf(person)}</li>`)}</ul>
    ${waiting > 0 ? note(waitingText(waiting)) : nothing}
  `;
}

/** The choice of an activity, and the pupils who have no result in it. */
export function handedInView(state: ClassState, page: ClassPage): unknown {
  const activity = selectedActivity(state.report, state.pickedActivity);
  return html`${activity ? picker(state, activity, page) : nothing}${redrawnFor([state.report, activity], () => missingList(state, activity))}${activity && !state.scan ? html`<p class="buttons">${workButtons(state, activity, page)}</p>` : nothing}`;
}
