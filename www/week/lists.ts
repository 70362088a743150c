// The two lists: of the pupils, and of one pupil's tasks.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { DAY_MS, dayOf } from '../../src/browser/days';
import { animalPicture } from '../shared/animal';
import { liveText } from '../shared/page';
import type { Task, WeekPupil } from '../shared/week';
import { icon } from './icons';
import type { PupilWork } from './pupil-work';
import type { WeekActions, WeekState } from './state';
import { taskName } from './tasks';
import type { WeekTranslator } from './translator';

/** Daily practice shows up to this many of the last days on which it was done. */
const MAX_DAYS = 7;

/** A long name is written smaller, so that a tile need not break it. */
const lengthClass = ({ length }: string): string => (length > 10 ? 'longest' : length > 7 ? 'long' : '');

/** A pupil's animal and number, and their first name if the link has it. */
export function pupilBadge(i18n: WeekTranslator, { animal, number, firstName }: WeekPupil): TemplateResult {
  return html`
    ${animalPicture(animal)}
    <span class="number">${liveText(i18n.number(number))}</span>
    ${firstName ? html`<bdi class="name ${lengthClass(firstName)}" translate="no">${firstName}</bdi>` : nothing}
    <span class="unseen">${liveText(i18n.text(`animal-${animal}`))}</span>
  `;
}

/** A tile for each pupil, in the order of the register. */
export function pupilTiles({ week, i18n }: WeekState, actions: WeekActions): TemplateResult {
  const pupils = [...week.pupils].sort((a, b) => a.number - b.number);
  const tile = (pupil: WeekPupil): TemplateResult => html`
    <li><button type="button" class="tile" @click=${() => actions.go(pupil, 'tasks')}>${pupilBadge(i18n, pupil)}</button></li>
  `;
  return html`
    <h1 class="title" tabindex="-1">${liveText(i18n.text('weekWho'))}</h1>
    <ul class="tiles ${pupils.some(({ firstName }) => firstName) ? 'named' : ''}">${pupils.map(tile)}</ul>
  `;
}

function daysDone({ lang, text }: WeekTranslator, days: readonly number[]): TemplateResult {
  const weekday = new Intl.DateTimeFormat(lang, { weekday: 'short', timeZone: 'UTC' });
  const chip = (day: number): TemplateResult =>
    html`<span class="day">${icon('tick')}${weekday.format(day * DAY_MS)}</span> `;
  return html`
    <span class="unseen">${liveText(text('dailyDays', { n: days.length }))}</span>
    <span class="days" translate="no">${days.slice(-MAX_DAYS).map(chip)}</span>
  `;
}

function taskItem(i18n: WeekTranslator, work: PupilWork, task: Task, actions: WeekActions): TemplateResult {
  const { isDone, isOpen, days } = work.progressOf(task);
  const isDaily = !task.activity;
  // Daily practice is to be done again each day.
  const isTicked = isDaily ? days.includes(dayOf(Date.now())) : isDone;
  const status = isTicked ? i18n.text('weekDone') : isOpen && i18n.text('playResume');
  return html`
    <li>
      <button type="button" class="task ${isTicked ? 'done' : ''}" @click=${() => actions.go(work.pupil, task)}>
        <span class="mark">${icon(isTicked ? 'tick' : isDaily ? 'plant' : 'play')}</span>
        <span class="what">
          <span class="task-name">${liveText(taskName(i18n, task))}</span>
          ${status ? html`<small class=${isDaily ? 'unseen' : nothing}>${liveText(status)}</small>` : nothing}
          ${isDaily && isDone ? daysDone(i18n, days) : nothing}
        </span>
      </button>
    </li>
  `;
}

function handInButton({ text, number }: WeekTranslator, work: PupilWork, actions: WeekActions): TemplateResult {
  const n = work.waiting;
  const count = html`
    <span class="count" aria-hidden="true">${liveText(number(n))}</span>
    <span class="unseen">${liveText(text('dailyWaiting', { n }))}</span>
  `;
  return html`
    <button type="button" class="hand-in ${n > 0 ? 'main' : ''}" @click=${() => actions.go(work.pupil, 'hand-in')}>
      ${icon('send')}<span>${liveText(text('playHandIn'))}</span>${n > 0 ? count : nothing}
    </button>
  `;
}

/** A pupil's own tasks, and the button that hands in all of them. */
export function taskList({ i18n }: WeekState, work: PupilWork, actions: WeekActions): TemplateResult {
  const { tasks } = work.pupil;
  const list = html`<ul class="tasks">${tasks.map(task => taskItem(i18n, work, task, actions))}</ul>`;
  return html`
    <div class="sheet">
      <h1 class="title" tabindex="-1">${liveText(i18n.text('dailyWeek'))}</h1>
      ${tasks.length > 0 ? list : html`<p>${liveText(i18n.text('weekEmpty'))}</p>`}
      ${work.hasResults ? handInButton(i18n, work, actions) : nothing}
    </div>
  `;
}
